// Words inside the sentences of these pages.
import { gettext } from "../core/i18n.js";
import { display, isLetter, site, WORD_LENGTH } from "../core/site.js";

/** A right-to-left word is isolated, or it would draw the numbers beside it into its own order. @param {string} word */
export const named = (word) => (site.direction === "rtl" ? `\u2067${display(word)}\u2069` : display(word));

/** @param {string} text  Normalised. @param {number} [length] */
export const isWord = (text, length = WORD_LENGTH) => [...text].length === length && [...text].every(isLetter);

export const askForWord = () =>
  gettext("Type a %(length)s-letter word first.", { length: WORD_LENGTH });
