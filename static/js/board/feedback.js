// Naming the feedback that the server sends. The browser never works it out.
import { pgettext } from "../core/i18n.js";
import { display } from "../core/site.js";

/** @typedef {string | (string | null)[]} Feedback  A mark for each letter: g, y or x. */

/** @type {Record<string, string>} */
export const STATE_OF_MARK = { g: "correct", y: "elsewhere", x: "absent" };

/** @param {string} mark */
export const markName = (mark) =>
  ({ g: pgettext("tile", "correct"), y: pgettext("tile", "elsewhere"), x: pgettext("tile", "absent") })[mark];

/** What a screen reader says for a tile or key. @param {string} letter @param {string | null} [mark] */
export function describeLetter(letter, mark) {
  const name = letter ? display(letter) : pgettext("tile", "empty");
  return mark ? `${name}, ${markName(mark)}` : name;
}

/** @param {string} guess @param {Feedback} feedback */
export const describeRow = (guess, feedback) =>
  [...guess].map((letter, place) => describeLetter(letter, feedback[place])).join("; ");

/** Each letter's best mark so far. @param {string[]} guesses @param {Feedback[]} feedback */
export function bestMarks(guesses, feedback) {
  /** @type {Map<string, string>} */
  const best = new Map();
  guesses.forEach((guess, row) => {
    [...guess].forEach((letter, place) => {
      const mark = feedback[row][place];
      if ("xyg".indexOf(mark) > "xyg".indexOf(best.get(letter))) best.set(letter, mark);
    });
  });
  return best;
}
