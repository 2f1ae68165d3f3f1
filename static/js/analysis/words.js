// Words inside the sentences of these pages.
import { gettext } from "../core/i18n.js";
import { display, isLetter, site, WORD_LENGTH } from "../core/site.js";

/** Right to left if the bank is, without drawing the numbers beside it into that order. @param {string} text */
export const directed = (text) => (site.direction === "rtl" ? `\u2067${text}\u2069` : text);

/** @param {string} word */
export const named = (word) => directed(display(word));

/** @param {string} text  Normalised. @param {number} [length] */
export const isWord = (text, length = WORD_LENGTH) =>
  [...text].length === length && [...text].every(isLetter);

export const askForWord = () => gettext("Type a %(length)s-letter word first.", { length: WORD_LENGTH });
