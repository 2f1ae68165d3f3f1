/**
 * What the server says about this page's bank.
 * @type {{code: string, prefix: string, alphabet: string, fold: Record<string, string>, keyboard: string[],
 *   codes: string[]}}
 */
export const site = JSON.parse(document.getElementById("site").textContent);

export const WORD_LENGTH = 5;
export const TRIES = 6;

/** Typed text as the bank spells it. @param {string} text */
export function normalise(text) {
  return [...text.trim().normalize("NFC").toLowerCase()]
    .map((letter) => site.fold[letter] ?? letter)
    .join("");
}

/** @param {string} text */
export const isLetter = (text) => [...site.alphabet].includes(text);
