// Reading pasted text: a shared game in squares or in words, or plain guesses.
import { markName } from "../board/feedback.js";
import { isLetter, normalise, TRIES, WORD_LENGTH } from "../core/site.js";
import { MARK_OF_SYMBOL } from "../core/symbols.js";
import { readLine } from "./link.js";
import { lineOf } from "./sheet.js";

/** @typedef {import("./sheet.js").Line} Line */

/** Other games' palettes, and what chat apps turn squares into. */
const FOREIGN_SIGNS = {
  g: ["🟢", "💚", ":large_green_square:", ":green_square:", ":large_orange_square:", ":orange_square:"],
  y: ["🟡", "💛", ":large_yellow_square:", ":yellow_square:", ":large_blue_square:", ":blue_square:"],
  x: ["⚪", "⚫", "🤍", "🖤", "◻", "◼", ":black_large_square:", ":white_large_square:"],
};

/** @type {Record<string, string>} */
const MARK_OF_SIGN = {
  ...MARK_OF_SYMBOL,
  ...Object.fromEntries(
    Object.entries(FOREIGN_SIGNS).flatMap(([mark, signs]) => signs.map((sign) => [sign, mark])),
  ),
};

/** The words of the text-only share. @type {Record<string, string>} */
const MARK_OF_NAME = Object.fromEntries([..."gyx"].map((mark) => [markName(mark).toLowerCase(), mark]));

/** The longest come first, since one name may hold another. @param {string} text @param {Record<string, string>} meanings */
function marksIn(text, meanings) {
  const signs = Object.keys(meanings).sort((one, other) => other.length - one.length);
  return (text.match(new RegExp(signs.join("|"), "gu")) ?? []).map((sign) => meanings[sign]);
}

/** A guess written beside its squares. @param {string} text */
function guessIn(text) {
  const words = (normalise(text.replace(/:\w+:/g, "")).match(/\p{L}+/gu) ?? []).map((word) => [...word]);
  return words.length === 1 && words[0].length === WORD_LENGTH && words[0].every(isLetter)
    ? words[0]
    : undefined;
}

/** A share that lost its line breaks has all its rows on one line. @param {string} text @returns {Line[]} */
function colouredRows(text) {
  const squares = marksIn(text, MARK_OF_SIGN);
  const marks = squares.length ? squares : marksIn(text.toLowerCase(), MARK_OF_NAME);
  if (marks.length % WORD_LENGTH) return [];
  const guess = squares.length === WORD_LENGTH ? guessIn(text) : undefined;
  return Array.from({ length: marks.length / WORD_LENGTH }, (_, row) =>
    lineOf(guess, marks.slice(row * WORD_LENGTH, (row + 1) * WORD_LENGTH)),
  );
}

/** Guesses, bare or as `crane:xyxxg`, if that is all there is. @param {string} text @returns {Line[]} */
function typedRows(text) {
  const lines = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readLine);
  return lines.includes(null) ? [] : lines;
}

/** No lines if the text is no game. `hard` says that its header has the star. @param {string} text */
export function readPasted(text) {
  const coloured = text.split(/[\r\n]+/).flatMap(colouredRows);
  const lines = coloured.length ? coloured : typedRows(text);
  return { lines: lines.length > TRIES ? [] : lines, hard: /\/6\s?\*/.test(text) };
}
