// A reviewed turn in plain words: first the choice, then what came of it.
import { formatNumber, gettext } from "../core/i18n.js";

const TOP_SKILL = 99;
const TIE = 1e-9;
const STRONG = 90;
const FAIR = 70;
const LUCKY = 67;
const UNLUCKY = 33;

/** @param {any} turn */
export const isWin = ({ feedback }) => feedback.every((mark) => mark === "g");

/** @param {any} turn */
export const isBest = ({ expectedGuesses, best }) => expectedGuesses - best.expectedGuesses < TIE;

/** @param {any} turn */
function choice(turn) {
  const values = {
    best: turn.best.word.toUpperCase(),
    saving: formatNumber(turn.expectedGuesses - turn.best.expectedGuesses, 2),
  };
  if (turn.wordsBefore === 1 && turn.isCandidate) {
    return isWin(turn)
      ? gettext("One word was left, and you found it.")
      : gettext("You played the one likely answer left, but the answer was a rarer word.");
  }
  if (isWin(turn) && !turn.isCandidate) return gettext("You found a word that we did not count as likely.");
  if (turn.wordsBefore === 1) return gettext("Only %(best)s was left to try.", values);
  if (isBest(turn)) {
    return turn.best.proven ? gettext("No guess was better.") : gettext("As good as any guess we found.");
  }
  if (turn.bits === 0) return gettext("This guess could not tell the remaining words apart.");
  if (turn.skill >= STRONG) return gettext("A strong guess, only just behind %(best)s.", values);
  if (isWin(turn))
    return gettext("A gamble that paid off: on average %(best)s is %(saving)s guesses quicker.", values);
  return turn.skill >= FAIR
    ? gettext("A fair guess, though %(best)s saves %(saving)s guesses on average.", values)
    : gettext("A costly guess: %(best)s saves %(saving)s guesses on average.", values);
}

/** @param {any} turn @param {any} [next] */
function outcome(turn, next) {
  const values = {
    before: formatNumber(turn.wordsBefore),
    after: formatNumber(turn.wordsAfter),
    usual: formatNumber(turn.expectedLeft, turn.expectedLeft < 10 ? 1 : 0),
  };
  if (isWin(turn)) {
    return turn.isCandidate && turn.wordsBefore > 1
      ? gettext("Your chance of winning there was 1 in %(before)s.", values)
      : "";
  }
  if (next?.fellBack && !turn.fellBack) {
    return gettext("No likely answer fits these colours, so from here we count all valid words.");
  }
  if (turn.luck === null || turn.bits === 0) return "";
  if (turn.wordsBefore === 2 && turn.isCandidate)
    return gettext("It was a coin toss, and it went the other way.");
  // Luck is a rank, and the mean can point the other way. Quoting it then would only puzzle.
  if (turn.luck >= LUCKY && turn.wordsAfter >= turn.expectedLeft) return `${describeLuck(turn.luck)}.`;
  if (turn.luck <= UNLUCKY && turn.wordsAfter <= turn.expectedLeft) return `${describeLuck(turn.luck)}.`;
  if (turn.luck >= LUCKY)
    return gettext("The colours were kind: they left %(after)s, against %(usual)s on average.", values);
  if (turn.luck <= UNLUCKY) {
    return gettext("The colours were unkind: they left %(after)s, against %(usual)s on average.", values);
  }
  return gettext("The colours were neither kind nor unkind.");
}

/** @param {any} turn @param {any} [next] */
export const describeTurn = (turn, next) => `${choice(turn)} ${outcome(turn, next)}`.trim();

/** @param {number} skill */
export function describeSkill(skill) {
  if (skill === TOP_SKILL) return gettext("Flawless play");
  if (skill >= STRONG) return gettext("Sharp play");
  return skill >= FAIR ? gettext("Sound play") : gettext("Room to improve");
}

/** @param {number | null} luck */
export function describeLuck(luck) {
  if (luck === null) return gettext("Chance played no part");
  if (luck >= LUCKY) return gettext("The colours were kind");
  return luck <= UNLUCKY ? gettext("The colours were unkind") : gettext("Ordinary luck");
}
