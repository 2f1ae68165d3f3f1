// A reviewed turn in plain words: first the choice, then what came of it.

import { formatAverage, formatChance, isRisky, winsMoreOften } from "../analysis/figures.js";
import { named } from "../analysis/words.js";
import { formatNumber, gettext } from "../core/i18n.js";
import { TRIES } from "../core/site.js";

/** @typedef {{answer: string, hardMode: boolean, title: string, link: string}} Game  A share begins with its title and ends with its link. */
/** @typedef {Game & {turns: any[], pool: string, skill: number, luck: number | null, answerListed: boolean}} Review  A reply, and its game. */

export const TOP_SCORE = 99;
const TIE = 1e-9;
const STRONG = 90;
const FAIR = 70;
const LUCKY = 67;
const UNLUCKY = 33;
const SLIGHT = 0.1;
const NEAR_EVEN = 0.1;
const LONG_ODDS = 0.3;

/** @param {any} turn */
export const isWin = ({ feedback }) => feedback.every((mark) => mark === "g");

/** @param {any} turn @param {any} line */
const costOver = (turn, line) => turn.expectedGuesses - line.expectedGuesses;

/** @param {any} turn */
const isBest = (turn) => turn.legal && costOver(turn, turn.best) < TIE;

/** @param {any} turn */
const gaveUpAWin = (turn) => turn.best.guaranteed && isRisky(turn);

/** The word to show as the best: the player's own, if it is as good and one that we could have advised. @param {any} turn */
export const bestWord = (turn) => (isBest(turn) && turn.listed ? turn.guess : turn.best.word);

/** The name for the best everyday guess, or "" if it is shown already. @param {any} turn */
export function everydayLabel(turn) {
  if ([bestWord(turn), turn.guess].includes(turn.bestEveryday.word)) return "";
  return bestWord(turn) === turn.guess && Math.abs(costOver(turn, turn.bestEveryday)) < TIE
    ? gettext("Just as good:")
    : gettext("Best everyday guess:");
}

/** What the player could have played: a word that people know, unless most of the gain needs a rarer one. @param {any} turn */
function betterLine(turn) {
  const { best, bestEveryday } = turn;
  const keepsTheWin = !winsMoreOften(best, bestEveryday) && best.guaranteed === bestEveryday.guaranteed;
  return keepsTheWin && costOver(turn, bestEveryday) > costOver(turn, best) / 2 ? bestEveryday : best;
}

/** @param {any} turn @param {any} before  The turn before it. @param {Review} review */
function theOnlyWord(turn, before, { pool, answer }) {
  const values = { answer: named(answer) };
  if (pool === "answers") {
    return isWin(turn)
      ? gettext("One likely answer was left, and you found it.")
      : gettext("%(answer)s was the only likely answer left.", values);
  }
  if (before?.withheld) {
    return isWin(turn)
      ? gettext("You found the one word left, apart from any that we withhold.")
      : gettext("Only %(answer)s was left, apart from words that we withhold.", values);
  }
  return isWin(turn)
    ? gettext("One word was left, and you found it.")
    : gettext("Only %(answer)s was left to try.", values);
}

/** Nothing counts now but being right. @param {any} turn */
function lastChoice(turn) {
  const values = {
    best: named(turn.best.word),
    chance: formatChance(turn.chance),
    bestChance: formatChance(turn.best.winChance),
  };
  if (!turn.isCandidate)
    return gettext("This word could not win. With %(best)s your chance was %(bestChance)s.", values);
  return isBest(turn) || values.chance === values.bestChance
    ? gettext("No word was likelier: its chance was %(chance)s.", values)
    : gettext("Its chance was %(chance)s, against %(bestChance)s for %(best)s.", values);
}

/** Where the game was at stake, the chance of winning says more than an average. @param {any} turn */
function riskyChoice(turn) {
  const better = betterLine(turn);
  const values = {
    best: named(better.word),
    chance: formatChance(turn.winChance),
    bestChance: formatChance(better.winChance),
  };
  if (gaveUpAWin(turn)) {
    return isWin(turn)
      ? gettext("A gamble that paid off: %(best)s would have made a win certain, and this did not.", values)
      : gettext(
          "This gave up the sure win that %(best)s offered, and cut your chance to %(chance)s.",
          values,
        );
  }
  return isWin(turn)
    ? gettext(
        "A gamble that paid off: playing this way wins %(chance)s of games, and %(best)s wins %(bestChance)s.",
        values,
      )
    : gettext("This put your chance of winning at %(chance)s, against %(bestChance)s with %(best)s.", values);
}

/** @param {any} turn */
function averageChoice(turn) {
  if (isBest(turn)) {
    return turn.best.proven ? gettext("No guess was better.") : gettext("As good as any guess we found.");
  }
  if (turn.bits === 0) return gettext("This guess could not tell the remaining words apart.");
  const better = betterLine(turn);
  const values = { best: named(better.word), saving: formatNumber(costOver(turn, better), 2) };
  if (turn.guess === turn.bestEveryday.word)
    return gettext(
      "The best everyday guess that we found. It takes a rarer word, %(best)s, to beat it.",
      values,
    );
  // A winning word's skill has the benefit of the doubt, so the gap itself decides this.
  if (costOver(turn, turn.best) < SLIGHT)
    return gettext("A strong guess, only just behind %(best)s.", values);
  if (isWin(turn)) {
    return turn.chance < LONG_ODDS
      ? gettext("A gamble that paid off: on average %(best)s is %(saving)s guesses quicker.", values)
      : gettext("You were right, though on average %(best)s is %(saving)s guesses quicker.", values);
  }
  return turn.skill >= FAIR
    ? gettext("A fair guess, though %(best)s saves %(saving)s guesses on average.", values)
    : gettext("A costly guess: %(best)s saves %(saving)s guesses on average.", values);
}

/** @param {any} turn */
function fortune(turn) {
  const values = {
    chance: formatChance(turn.chance),
    after: formatNumber(turn.wordsAfter),
    usual: formatAverage(turn.expectedLeft),
  };
  if (isWin(turn)) return gettext("Its chance of being the answer was %(chance)s.", values);
  if (turn.luck === null || turn.bits === 0) return "";
  if (turn.wordsBefore === 2 && Math.abs(turn.chance - 0.5) <= NEAR_EVEN)
    return gettext("It was a coin toss, and it went the other way.");
  if (turn.chance > 0.5)
    return gettext("It was the likeliest word, at %(chance)s, but not the answer.", values);
  // Luck is a rank, and the mean may be close or point the other way. Quoting it then would only puzzle.
  const gain = turn.expectedLeft - turn.wordsAfter;
  if (turn.luck >= LUCKY && gain >= 1)
    return gettext("The colours were kind: they left %(after)s, against %(usual)s on average.", values);
  return turn.luck <= UNLUCKY && gain <= -1
    ? gettext("The colours were unkind: they left %(after)s, against %(usual)s on average.", values)
    : "";
}

/**
 * Our chances are all about listed words, so none of them is true of a game whose answer is not one.
 * @param {any} turn @param {boolean} isLast
 */
function withUnlistedAnswer(turn, isLast) {
  const values = { best: named(turn.best.word) };
  if (isWin(turn)) return gettext("You found a word that is not on our list.");
  if (turn.wordsBefore === 1) return gettext("No word on our list was left.");
  if (turn.wordsBefore === 2) {
    return turn.isCandidate
      ? gettext("It was the only word left on our list.")
      : gettext("%(best)s was the only word left on our list.", values);
  }
  if (!isLast) return averageChoice(turn);
  if (!turn.isCandidate) return gettext("This word could not win.");
  return isBest(turn)
    ? gettext("No word on our list was likelier.")
    : gettext("It fitted the colours, but %(best)s was likelier.", values);
}

/** @param {Review} review @param {number} index */
function choice(review, index) {
  const turn = review.turns[index];
  const isLast = index === TRIES - 1;
  if (!turn.legal) return gettext("This guess is illegal in hard mode: it does not use every hint.");
  if (!review.answerListed) return withUnlistedAnswer(turn, isLast);
  if (turn.wordsBefore === 1) return theOnlyWord(turn, review.turns[index - 1], review);
  if (isLast) return lastChoice(turn);
  return winsMoreOften(turn.best, turn) ? riskyChoice(turn) : averageChoice(turn);
}

/** @param {Review} review @param {number} index */
function outcome({ turns, answer, answerListed }, index) {
  const turn = turns[index];
  const values = { answer: named(answer) };
  if (index < TRIES - 1) return answerListed && turn.legal && turn.wordsBefore > 1 ? fortune(turn) : "";
  if (isWin(turn)) return "";
  if (!answerListed) return gettext("The answer was %(answer)s, which is not on our list.", values);
  return turn.wordsBefore > 1 || !turn.legal ? gettext("The answer was %(answer)s.", values) : "";
}

/** @param {Review} review @param {number} index */
export const describeTurn = (review, index) => `${choice(review, index)} ${outcome(review, index)}`.trim();

/** A good average is no reason to praise a game that one guess broke or threw away. @param {Review} review */
export function describeSkill({ skill, turns, answerListed }) {
  if (!turns.every(({ legal }) => legal)) return gettext("Hard mode was broken");
  if (!isWin(turns.at(-1))) {
    if (answerListed && turns.some(gaveUpAWin)) return gettext("A sure win slipped away");
    if (turns.at(-1).skill < FAIR) return gettext("Room to improve");
  }
  if (skill === TOP_SCORE) return gettext("Flawless play");
  if (skill >= STRONG) return gettext("Sharp play");
  return skill >= FAIR ? gettext("Sound play") : gettext("Room to improve");
}

/** @param {number | null} luck */
export function describeLuck(luck) {
  if (luck === null) return gettext("Chance played no part");
  if (luck >= LUCKY) return gettext("The colours were kind");
  return luck <= UNLUCKY ? gettext("The colours were unkind") : gettext("Ordinary luck");
}

/** Which words the counts and chances are about. @param {Review} review */
export function describePool({ pool, answerListed }) {
  if (!answerListed)
    return gettext("The answer is not on our list, so your guesses are judged on the words that are.");
  return pool === "weighted"
    ? gettext("We count every valid word that fits, and take a common word as likelier than a rare one.")
    : gettext("We count only the likely answers: the words that Fivefold may set.");
}
