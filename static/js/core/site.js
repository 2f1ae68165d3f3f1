/** @typedef {{code: string, language: string, length: number, prefix: string}} Bank */

/**
 * What the server says about this page's bank. `code` is its key, such as `en` or `en-6`.
 * @type {{code: string, language: string, wordLength: number, tries: number, triesForALoss: number,
 *   prefix: string, languagePrefix: string, banks: Bank[], alphabet: string, keyboard: string[],
 *   fold: Record<string, string>, capitals: Record<string, string>, finals: Record<string, string>,
 *   direction: "ltr" | "rtl"}}
 */
export const site = JSON.parse(document.getElementById("site").textContent);

export const WORD_LENGTH = site.wordLength;
export const USUAL_LENGTH = 5;
export const TRIES = site.tries;

/** This language's bank of that length, if it has one. @param {number} length */
export const bankOf = (length) =>
  site.banks.find((bank) => bank.language === site.language && bank.length === length);

const SMALL = new Map(Object.entries(site.capitals).map(([small, capital]) => [capital, small]));

/** Typed text as the bank compares it. @param {string} text */
export function normalise(text) {
  return [...text.trim().normalize("NFC")]
    .map((letter) => SMALL.get(letter) ?? letter.toLowerCase())
    .map((letter) => site.fold[letter] ?? letter)
    .join("");
}

/** @param {string} text */
export const isLetter = (text) => [...site.alphabet].includes(text);

/** A word's small letters as they are written, with a final form at its end. @param {string | string[]} word */
export const written = (word) =>
  [...word].map(
    (letter, place, { length }) => (place > 0 && place === length - 1 && site.finals[letter]) || letter,
  );

/** How a word is shown, a glyph for each letter. A gap stays "". @param {string | string[]} word */
export const glyphs = (word) =>
  written(word).map(
    (form) => site.capitals[form] ?? (form.toUpperCase().length > 1 ? form : form.toUpperCase()),
  );

/** A word, or one letter, as the player sees it. @param {string} word */
export const display = (word) => glyphs(word).join("");
