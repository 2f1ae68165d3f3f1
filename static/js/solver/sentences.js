// A reply of /api/solver in plain words.

import { formatAverage, formatChance, isRisky, winsMoreOften } from "../analysis/figures.js";
import { named } from "../analysis/words.js";
import { formatNumber, gettext, locale, ngettext } from "../core/i18n.js";
import { TRIES } from "../core/site.js";

/** @typedef {{row: number, guess: string, result: string}} Row */
/** @typedef {{rows: Row[], pool: string, hard: boolean, avoid: string[]}} Situation  What was asked. */

// Among more words than this, one that is withheld hardly changes the picture.
const FEW = 10;
const NO_WORD_COULD = ["impossible_colouring", "contradiction"];

/** @param {...(string | false)} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** A win counts even with a word that we do not know. @param {any} advice @param {Situation} situation */
export const isSolved = (advice, { rows }) =>
  /^g+$/.test(rows.at(-1)?.result) && !NO_WORD_COULD.includes(advice.conflict?.kind);

/** @param {any} advice @param {Situation} situation */
export const isOver = (advice, situation) => isSolved(advice, situation) || situation.rows.length === TRIES;

/** Words do fit, but we may not name them. @param {any} advice */
const isUnnamed = ({ conflict }) => ["withheld", "avoided"].includes(conflict?.kind);

/** The board's rows that explain why nothing fits. @param {any} advice @param {Situation} situation @returns {number[]} */
export const rowsAtFault = (advice, situation) =>
  isSolved(advice, situation) || isUnnamed(advice)
    ? []
    : (advice.conflict?.rows ?? []).map((index) => situation.rows[index].row);

/** @param {any} advice */
export function countOf({ pool, count }) {
  if (pool === "weighted") return ngettext("%(count)s word fits", "%(count)s words fit", count);
  return pool === "all"
    ? ngettext("%(count)s valid word", "%(count)s valid words", count)
    : ngettext("%(count)s likely answer", "%(count)s likely answers", count);
}

/** @param {any} advice @param {Situation} situation */
export function headline(advice, situation) {
  if (isSolved(advice, situation))
    return ngettext("Solved in %(count)s guess", "Solved in %(count)s guesses", situation.rows.length);
  if (!advice.count) return isUnnamed(advice) ? gettext("No word to suggest") : gettext("No word fits");
  return isOver(advice, situation) ? gettext("No guesses left") : countOf(advice);
}

/** The API's own message counts only the rows it was sent, and the board may have gaps. @param {any} advice @param {Situation} situation */
export function fault(advice, situation) {
  const { kind } = advice.conflict;
  if (kind === "withheld") return gettext("A word fits, but we withhold it.");
  if (kind === "avoided") return gettext("Only words that you left out fit.");
  const numbers = rowsAtFault(advice, situation).map((row) => String(row + 1));
  const values = { rows: new Intl.ListFormat(locale).format(numbers) };
  if (kind === "impossible_colouring")
    return gettext("No word could give the colours in row %(rows)s.", values);
  if (kind === "contradiction") return gettext("Rows %(rows)s contradict each other.", values);
  return numbers.length === 1
    ? gettext("We know no word that fits row %(rows)s.", values)
    : gettext("We know no word that fits rows %(rows)s.", values);
}

/** @param {any} advice @returns {string} */
export const remedy = ({ conflict }) =>
  ({
    impossible_colouring: gettext(
      "Check it against your game. Of a repeated letter, the earlier copy is the one marked as elsewhere, and a letter has nowhere to move if all the others are correct.",
    ),
    contradiction: gettext(
      "No letters could give all these colours. One tile is probably coloured or typed wrongly.",
    ),
    unknown_word: gettext(
      "Check the letters and colours. If they are right, the answer is missing from our word list.",
    ),
    withheld: gettext(
      "We never show slurs or obscenities. Few games set them, so check the letters and colours too.",
    ),
    avoided: gettext("Check the letters and colours, or bring a word back."),
  })[conflict.kind];

/** The line under the headline, or "". @param {any} advice @param {Situation} situation */
export function subline(advice, situation) {
  const { count, otherCount, candidates, chances } = advice;
  if (isSolved(advice, situation)) return "";
  if (advice.conflict) return fault(advice, situation);
  if (isOver(advice, situation)) return countOf(advice);
  if (advice.fellBack) return gettext("No likely answer fits");
  if (otherCount)
    return ngettext("and %(count)s other valid word", "and %(count)s other valid words", otherCount);
  if (advice.withheld && count <= FEW) return gettext("besides any that we withhold");
  if (!(chances?.[0] > chances?.[1])) return "";
  const likeliest = { word: named(candidates[0]), chance: formatChance(chances[0]) };
  return gettext("Likeliest: %(word)s, %(chance)s", likeliest);
}

/** @param {any} advice @param {Situation} situation */
function aboutTheOnlyWord({ otherCount, withheld }, { avoid }) {
  if (otherCount) return gettext("It is the only likely answer that fits.");
  return withheld || avoid.length
    ? gettext("We have no other word to suggest.")
    : gettext("It is the only word that we know to fit.");
}

/** @param {any} advice */
function aboutWinningNow({ best, candidates, chances }) {
  if (!best.isCandidate)
    return gettext("It is a probe: not one of the matching words, but it tells them apart.");
  const chance = chances?.[candidates.indexOf(best.word)];
  return chance
    ? gettext("Its chance of being the answer is %(chance)s.", { chance: formatChance(chance) })
    : gettext("It could be the answer.");
}

/** An average that takes in lost games would promise guesses that do not exist. @param {any} advice @param {number} left */
function aboutTheRest({ best, pool }, left) {
  if (left === 1) return gettext("This is your last guess.");
  if (best.expectedGuesses === null)
    return gettext("There are too many words to look ahead, so this is the guess that tells the most.");
  const unsure = gettext("We found no way that is sure to win in the tries left.");
  if (isRisky(best)) {
    const chance = formatChance(best.winChance);
    return joined(unsure, gettext("With good play, your chance of winning is %(chance)s.", { chance }));
  }
  if (!best.guaranteed && pool !== "weighted") return unsure;
  const guesses = formatNumber(best.expectedGuesses, 2);
  return gettext("You should finish in %(guesses)s guesses on average, counting this one.", { guesses });
}

/** @param {any} advice @param {Situation} situation */
export function aboutBest(advice, situation) {
  if (advice.count === 1) return aboutTheOnlyWord(advice, situation);
  return advice.hint ?? joined(aboutWinningNow(advice), aboutTheRest(advice, TRIES - situation.rows.length));
}

/**
 * How far the best guess can be trusted. No proof is claimed on estimates, on words left out, or on a pool that
 * the player did not choose.
 * @param {any} advice @param {Situation} situation @returns {{badge?: string, sure?: boolean, text?: string}}
 */
export function aboutProof({ best, pool, count, withheld, fellBack }, { avoid }) {
  if (count === 1 || pool === "weighted" || fellBack) return {};
  if (!best.proven) {
    const text = gettext("The search stopped before it could rule out every other guess.");
    return { badge: gettext("Best found"), text };
  }
  if (avoid.length || (withheld && pool === "all")) return {};
  const text =
    pool === "all"
      ? gettext("No other guess does better, if the answer is one of our valid words.")
      : gettext("No other guess does better, if the answer is one of our likely answers.");
  return { badge: gettext("Proven"), sure: true, text };
}

/** The considered word, as "it", beside the best; or "" if they cannot be compared. @param {any} advice @param {Situation} situation */
function comparison({ considered, best }, { rows }) {
  const other = named(best.word);
  if (winsMoreOften(best, considered) || winsMoreOften(considered, best)) {
    const values = {
      best: other,
      chance: formatChance(considered.winChance),
      bestChance: formatChance(best.winChance),
    };
    return gettext(
      "With it your chance of winning is %(chance)s, against %(bestChance)s with %(best)s.",
      values,
    );
  }
  if (rows.length === TRIES - 1 && !considered.isCandidate) return gettext("As a last guess it cannot win.");
  if (considered.expectedGuesses === null || best.expectedGuesses === null) return "";
  const cost = considered.expectedGuesses - best.expectedGuesses;
  const values = { best: other, gap: formatNumber(Math.abs(cost), 2) };
  if (values.gap === formatNumber(0, 2)) return gettext("It is as good as %(best)s.", values);
  return cost > 0
    ? gettext("On average it takes %(gap)s more guesses than %(best)s.", values)
    : gettext("On average it takes %(gap)s fewer guesses than %(best)s.", values);
}

/** What the everyday advice, which the reply has considered, costs against the optimum. @param {any} advice @param {Situation} situation */
export function aboutEveryday(advice, situation) {
  const { considered, best, count, fellBack } = advice;
  if (!considered || count === 1) return "";
  if (considered.word === best.word) return gettext("It is also our everyday advice for any game.");
  return joined(
    gettext("Our everyday advice for any game is %(word)s.", { word: named(considered.word) }),
    !fellBack && comparison(advice, situation),
  );
}

/** The player's own idea, which the reply has considered. @param {any} advice @param {Situation} situation */
export function aboutIdea(advice, situation) {
  const { considered, best, count } = advice;
  const values = {
    word: named(considered.word),
    left: formatAverage(considered.expectedLeft),
    total: formatNumber(count),
  };
  if (!considered.legal) return gettext("Hard mode does not allow %(word)s.", values);
  if (considered.word === best.word) return gettext("%(word)s is our pick too.", values);
  const goesOn = count > 1 && situation.rows.length < TRIES - 1;
  return joined(
    considered.isCandidate
      ? gettext("%(word)s could be the answer.", values)
      : gettext("%(word)s is not one of the matching words.", values),
    comparison(advice, situation),
    goesOn && gettext("It should leave about %(left)s of the %(total)s words.", values),
    !considered.listed && gettext("It is not on our list, so your game may refuse it."),
  );
}
