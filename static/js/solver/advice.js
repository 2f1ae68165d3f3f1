// Drawing a reply of /api/solver.
import { queryOf } from "../analysis/address.js";
import { note, paragraph, table, wordButton } from "../analysis/parts.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, locale, ngettext } from "../core/i18n.js";
import { site, TRIES } from "../core/site.js";
import { knownSoFar, lettersToTry } from "./known.js";

/** @typedef {{row: number, guess: string, result: string}} Row */
/** @typedef {(word: string) => void} Pick */

const WORDS_AT_FIRST = 28;

/** @param {string} id @param {string} title @param {...Node} content */
const card = (id, title, ...content) =>
  element(
    "section",
    { id, class: "card stack tight" },
    element("h2", { class: "eyebrow" }, title),
    ...content,
  );

/** The board's rows that explain why nothing fits. @param {any} advice @param {Row[]} rows @returns {number[]} */
export const rowsAtFault = (advice, rows) =>
  isSolved(advice, rows) ? [] : (advice.conflict?.rows ?? []).map((index) => rows[index].row);

/** A win counts even with a word that we do not know. @param {any} advice @param {Row[]} rows */
export const isSolved = (advice, rows) =>
  rows.at(-1)?.result === "ggggg" && (!advice.conflict || advice.conflict.kind === "unknown_word");

/** @param {any} advice @param {Row[]} rows */
export function headline(advice, rows) {
  if (isSolved(advice, rows))
    return ngettext("Solved in %(count)s guess", "Solved in %(count)s guesses", rows.length);
  if (!advice.count) return gettext("No word fits");
  return advice.pool === "all"
    ? ngettext("%(count)s valid word", "%(count)s valid words", advice.count)
    : ngettext("%(count)s likely answer", "%(count)s likely answers", advice.count);
}

/** The API's own message counts only the rows it was sent, and the board may have gaps. @param {any} advice @param {Row[]} rows */
function fault(advice, rows) {
  const numbers = rowsAtFault(advice, rows).map((row) => String(row + 1));
  const values = { rows: new Intl.ListFormat(locale).format(numbers) };
  const { kind } = advice.conflict;
  if (kind === "impossible_colouring")
    return gettext("No word could give the colours in row %(rows)s.", values);
  if (kind === "contradiction") return gettext("Rows %(rows)s contradict each other.", values);
  return numbers.length === 1
    ? gettext("We know no word that fits row %(rows)s.", values)
    : gettext("We know no word that fits rows %(rows)s.", values);
}

/** The line under the headline, or "". @param {any} advice @param {Row[]} rows */
export function subline(advice, rows) {
  if (isSolved(advice, rows)) return "";
  if (advice.conflict) return fault(advice, rows);
  if (advice.fellBack) return gettext("No likely answer fits");
  if (!advice.otherCount) return "";
  return ngettext("and %(count)s other valid word", "and %(count)s other valid words", advice.otherCount);
}

/** @param {any} advice @param {Row[]} rows */
function aboutBest({ best, count, otherCount }, rows) {
  if (count === 1) {
    return [
      otherCount
        ? gettext("It is the only likely answer that fits.")
        : gettext("It is the only word that fits."),
    ];
  }
  const sentences = [
    best.isCandidate
      ? gettext("It could be the answer.")
      : gettext("It is a probe: not one of the matching words, but it tells them apart."),
  ];
  if (best.expectedGuesses === null) {
    sentences.push(
      gettext("There are too many words to look ahead, so this is the guess that tells the most."),
    );
  } else {
    const guesses = formatNumber(best.expectedGuesses, 2);
    sentences.push(
      gettext("You should finish in %(guesses)s guesses on average, counting this one.", { guesses }),
    );
    if (!best.guaranteed && rows.length < TRIES) {
      sentences.push(gettext("We found no way that is sure to win in the tries left."));
    }
  }
  return sentences;
}

/** @param {any} advice */
function aboutProof({ best, pool }) {
  if (!best.proven) return gettext("The search stopped before it could rule out every other guess.");
  return pool === "all"
    ? gettext("No other guess does better, if the answer is one of our valid words.")
    : gettext("No other guess does better, if the answer is one of our likely answers.");
}

/** @param {any} advice @param {Row[]} rows @param {Pick} onPick */
function bestGuess(advice, rows, onPick) {
  const { word, proven } = advice.best;
  const badge = element(
    "span",
    { class: proven ? "badge sure" : "badge" },
    proven ? gettext("Proven") : gettext("Best found"),
  );
  return card(
    "best",
    rows.length ? gettext("Best guess") : gettext("Recommended opener"),
    element("div", { class: "cluster" }, wordButton(word, onPick, "chip large"), badge),
    paragraph(advice.hint ?? aboutBest(advice, rows).join(" ")),
    note(aboutProof(advice)),
  );
}

/** @param {any[]} suggestions @param {Pick} onPick */
function mostInformative(suggestions, onPick) {
  const title = gettext("Most informative matches");
  const rows = suggestions.map(({ word, bits, expectedLeft }) => [
    wordButton(word, onPick),
    formatNumber(bits, 2),
    formatNumber(expectedLeft, 1),
  ]);
  return card(
    "suggestions",
    title,
    table(title, [gettext("Word"), gettext("Bits"), gettext("Words left")], rows),
    note(gettext("Words left is an average. Each bit halves the field.")),
  );
}

/** @param {string[]} words @param {Pick} onPick */
const chips = (words, onPick) => words.map((word) => element("li", {}, wordButton(word, onPick)));

/** @param {number} shown @param {number} count */
const partOf = (shown, count) =>
  shown < count ? gettext("The first %(shown)s of %(count)s.", { shown, count: formatNumber(count) }) : "";

/** @param {any} advice @param {Row[]} rows @param {Pick} onPick */
function matchingWords(advice, rows, onPick) {
  const { candidates, count } = advice;
  const list = element("ul", { class: "chips plain" }, ...chips(candidates.slice(0, WORDS_AT_FIRST), onPick));
  const order = gettext("Common letters come first. Pick a word to put it on the board.");
  const caption = () => `${partOf(list.children.length, count)} ${order}`;
  const footer = element("div", { class: "cluster spread" }, note(caption()));
  if (candidates.length > WORDS_AT_FIRST) {
    const more = element("button", { class: "button small quiet", type: "button" }, gettext("Show more"));
    more.addEventListener("click", () => {
      list.append(...chips(candidates.slice(WORDS_AT_FIRST), onPick));
      list.children[WORDS_AT_FIRST].firstChild.focus();
      footer.replaceChildren(note(caption()));
    });
    footer.append(more);
  }
  return card("candidates", headline(advice, rows), list, footer);
}

/** @param {any} advice @param {Pick} onPick */
const otherWords = ({ others, otherCount }, onPick) =>
  card(
    "others",
    ngettext("%(count)s other valid word", "%(count)s other valid words", otherCount),
    element("ul", { class: "chips plain" }, ...chips(others, onPick)),
    note(
      [partOf(others.length, otherCount), gettext("Fivefold never sets these, but another game might.")].join(
        " ",
      ),
    ),
  );

/** @param {any} advice @param {Row[]} rows @param {boolean} hard */
function solved(advice, rows, hard) {
  const query = queryOf({ guesses: rows.map(({ guess }) => guess).join(","), hard: hard && "1" });
  const review = element(
    "a",
    { class: "button", href: `${site.prefix}review${query}` },
    gettext("Review this game"),
  );
  // A review needs an answer that we know.
  const invitation = advice.count
    ? [
        paragraph(gettext("Well done. See how much of it was skill and how much was luck.")),
        paragraph(review),
      ]
    : [paragraph(gettext("Well done. That word is missing from our list."))];
  return card("solved", headline(advice, rows), ...invitation);
}

/** @param {any} advice @param {Row[]} rows */
function nothingFits(advice, rows) {
  const remedy = {
    impossible_colouring: gettext(
      "Check it against your game. Of a repeated letter, the earlier copy is the one marked as elsewhere, and four correct letters leave nowhere for the fifth to move.",
    ),
    contradiction: gettext(
      "No five letters could give all these colours. One tile is probably coloured or typed wrongly.",
    ),
    unknown_word: gettext(
      "Check the letters and colours. If they are right, the answer is missing from our word list.",
    ),
  }[advice.conflict.kind];
  return element(
    "section",
    { id: "conflict", class: "callout trouble stack tight" },
    element("h2", {}, headline(advice, rows)),
    paragraph(element("strong", {}, fault(advice, rows))),
    paragraph(remedy),
  );
}

/** @param {any} advice @param {Row[]} rows @param {boolean} hard @param {Pick} onPick @returns {Node[]} */
export function drawAdvice(advice, rows, hard, onPick) {
  if (isSolved(advice, rows)) return [solved(advice, rows, hard)];
  if (!advice.count) return [nothingFits(advice, rows)];
  const present = (...parts) => parts.filter(Boolean);
  const pair = (...cards) => element("div", { class: "columns" }, ...present(...cards));
  const fallback = gettext("None of our likely answers fits, so these are all the valid words that do.");
  return present(
    advice.fellBack && element("p", { id: "fallback", class: "callout" }, fallback),
    pair(
      bestGuess(advice, rows, onPick),
      advice.suggestions.length && mostInformative(advice.suggestions, onPick),
    ),
    matchingWords(advice, rows, onPick),
    advice.otherCount && otherWords(advice, onPick),
    pair(
      rows.length && card("known", gettext("Known so far"), ...knownSoFar(advice.known)),
      advice.count > 1 &&
        advice.bestLetters.length &&
        card("best-letters", gettext("Letters to try"), ...lettersToTry(advice.bestLetters)),
    ),
  );
}
