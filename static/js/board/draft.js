// The row being typed, as pure functions.
import { WORD_LENGTH } from "../core/site.js";

/**
 * @typedef {{letters: string[], cursor: number}} Draft  A gap is "". The cursor is 5 past a full row's end.
 */
/** @typedef {"enter" | "left" | "right" | "home" | "end" | "backspace" | "delete"} Action */

const LAST = WORD_LENGTH - 1;

/** @returns {Draft} */
export const emptyDraft = () => ({ letters: Array(WORD_LENGTH).fill(""), cursor: 0 });

/** The word in a full row, otherwise null. @param {Draft} draft */
export const wordOf = ({ letters }) => (letters.includes("") ? null : letters.join(""));

/** @param {Draft} draft @param {number} place @returns {Draft} */
export const moveCursor = ({ letters }, place) => ({ letters, cursor: Math.max(0, Math.min(LAST, place)) });

/** After the last tile the cursor goes back to the first gap. @param {Draft} draft @param {string} letter */
export function typeLetter(draft, letter) {
  if (draft.cursor > LAST) return draft;
  const letters = draft.letters.with(draft.cursor, letter);
  const gap = letters.indexOf("");
  return { letters, cursor: draft.cursor === LAST && gap >= 0 ? gap : draft.cursor + 1 };
}

/** @param {Draft} draft @param {Action} action @returns {Draft} */
export function edit(draft, action) {
  const { letters, cursor } = draft;
  const target = { left: cursor - 1, right: cursor + 1, home: 0, end: LAST }[action];
  if (target !== undefined) return moveCursor(draft, target);
  if (action !== "backspace" && action !== "delete") return draft;
  const stepsBack = action === "backspace" && !letters[cursor];
  const place = moveCursor(draft, stepsBack ? cursor - 1 : cursor).cursor;
  return { letters: letters.with(place, ""), cursor: place };
}
