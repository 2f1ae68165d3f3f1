/**
 * What the server says about this page's bank.
 * @type {{code: string, prefix: string, alphabet: string, fold: Record<string, string>, keyboard: string[],
 *   codes: string[], wordLength: number, tries: number}}
 */
export const site = JSON.parse(document.getElementById("site").textContent);

export const WORD_LENGTH = site.wordLength;
export const TRIES = site.tries;

/** Typed text as the bank spells it. @param {string} text */
export function normalise(text) {
  return [...text.trim().normalize("NFC").toLowerCase()]
    .map((letter) => site.fold[letter] ?? letter)
    .join("");
}

/** @param {string} text */
export const isLetter = (text) => [...site.alphabet].includes(text);
