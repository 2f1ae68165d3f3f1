// The row being typed, as pure functions.
import { site, WORD_LENGTH } from "../core/site.js";

/**
 * @typedef {{letters: string[], cursor: number}} Draft  A gap is "". A full row's cursor is past its end.
 */
/** @typedef {"enter" | "left" | "right" | "home" | "end" | "backspace" | "delete"} Action */

const RIGHT = site.direction === "rtl" ? -1 : 1;

/** @param {number} [length] @returns {Draft} */
export const emptyDraft = (length = WORD_LENGTH) => ({ letters: Array(length).fill(""), cursor: 0 });

/** The word in a full row, otherwise null. @param {Draft} draft */
export const wordOf = ({ letters }) => (letters.includes("") ? null : letters.join(""));

/** @param {Draft} draft @param {number} place @returns {Draft} */
export const moveCursor = ({ letters }, place) => ({
  letters,
  cursor: Math.max(0, Math.min(letters.length - 1, place)),
});

/** After the last tile the cursor goes back to the first gap. @param {Draft} draft @param {string} letter */
export function typeLetter(draft, letter) {
  const last = draft.letters.length - 1;
  if (draft.cursor > last) return draft;
  const letters = draft.letters.with(draft.cursor, letter);
  const gap = letters.indexOf("");
  return { letters, cursor: draft.cursor === last && gap >= 0 ? gap : draft.cursor + 1 };
}

/** @param {Draft} draft @param {Action} action @returns {Draft} */
export function edit(draft, action) {
  const { letters, cursor } = draft;
  const target = { left: cursor - RIGHT, right: cursor + RIGHT, home: 0, end: Infinity }[action];
  if (target !== undefined) return moveCursor(draft, target);
  if (action !== "backspace" && action !== "delete") return draft;
  const stepsBack = action === "backspace" && !letters[cursor];
  const place = moveCursor(draft, stepsBack ? cursor - 1 : cursor).cursor;
  return { letters: letters.with(place, ""), cursor: place };
}
