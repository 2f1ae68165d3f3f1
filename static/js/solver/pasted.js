// Reading pasted text: a shared game in signs or in words, or plain guesses. It gives every row, or a reason.
import { wordOf } from "../board/draft.js";
import { gettext, ngettext } from "../core/i18n.js";
import { isLetter, normalise, TRIES, WORD_LENGTH } from "../core/site.js";
import { readLine } from "./link.js";
import { isColoured, lineOf } from "./sheet.js";
import { findRows } from "./signs.js";

/** @typedef {import("./signs.js").Found} Found */
/** @typedef {import("./signs.js").Sign} Sign */
/**
 * @typedef {object} Pasted  It has one of `fault`, `words` and `lines`.
 * @property {string} [fault]
 * @property {string[]} [words]  Guesses with no colours.
 * @property {import("./sheet.js").Line[]} [lines]  A whole board.
 * @property {boolean} [hard]  Whether the score has hard mode's star, if there is a score.
 * @property {string} [doubt]  The score and the rows disagree.
 */

/** As in "3/6*", but not in a date. */
const SCORE = /(?<![\p{L}\d/&])([1-6xх])\/6(?![\d/])( ?\\?\*(?!\*[^*]))?/giu;

/** @param {Sign[]} row */
const isWin = (row) => row.every(({ mark }) => mark === "g");

/** Five emoji of another shape are a row only while the game still lacks one. @param {Found[]} found @param {number} tries */
function withoutOrnaments(found, tries) {
  const own = found.filter(({ foreign }) => !foreign);
  if (own.flatMap(({ runs }) => runs).length >= tries) return own;
  const win = found.findIndex(({ runs, foreign }) => !foreign && runs.some(isWin));
  return found.filter(({ foreign }, index) => !foreign || win < 0 || index < win);
}

/** A share that lost its line breaks has all its rows in one run. @param {Sign[]} run @returns {Sign[][]} */
const rowsOf = (run) =>
  run.length % WORD_LENGTH
    ? [run]
    : Array.from({ length: run.length / WORD_LENGTH }, (_, row) =>
        run.slice(row * WORD_LENGTH, (row + 1) * WORD_LENGTH),
      );

/** @param {number} count */
const tooManyRows = (count) =>
  ngettext(
    "That has %(count)s row, and the board has six.",
    "That has %(count)s rows, and the board has six.",
    count,
  );

/** Why these are not the rows of one game, or "". @param {Sign[][][]} lines  The rows on each line. @param {number} scores */
function faultIn(lines, scores) {
  const rows = lines.flat();
  const isWide = (line) => line.filter((row) => row.length === WORD_LENGTH).length > 1;
  if (lines.length > 1 && lines.some(isWide)) {
    return gettext("That looks like two boards side by side. Paste one board, with one row to a line.");
  }
  const signs = rows.flat();
  const unknown = signs.find(({ mark }) => !mark);
  if (unknown) return gettext("We do not know which colour %(sign)s stands for.", { sign: unknown.text });
  if (["🟩", "🟧"].every((square) => signs.some(({ text }) => text === square))) {
    return gettext("That has both 🟩 and 🟧, so we cannot tell which one means the right place.");
  }
  const odd = rows.findIndex((row) => row.length !== WORD_LENGTH);
  if (odd >= 0) {
    return ngettext(
      "Row %(row)s has %(count)s square, and the solver needs five.",
      "Row %(row)s has %(count)s squares, and the solver needs five.",
      rows[odd].length,
      { row: odd + 1 },
    );
  }
  if (scores > 1 || rows.slice(0, -1).some(isWin)) {
    return gettext("That holds more than one game or board. Paste one at a time.");
  }
  return rows.length > TRIES ? tooManyRows(rows.length) : "";
}

/**
 * The guess beside each row. "close" or "lucky" is a remark, unless it is set off or every row has a word.
 * @param {Found[]} found @returns {(string[] | undefined)[]}
 */
function guessesIn(found) {
  const guesses = found.map(({ text }) => {
    const words = (normalise(text).match(/\p{L}+/gu) ?? []).map((word) => [...word]);
    return words.length === 1 && words[0].length === WORD_LENGTH && words[0].every(isLetter)
      ? words[0]
      : undefined;
  });
  const isSetOff = ({ text }) => text === text.toUpperCase() || /\|\||>!/.test(text);
  return guesses.map((guess, row) => (guesses.every(Boolean) || isSetOff(found[row]) ? guess : undefined));
}

/** Guesses, bare or as `crane:xyxxg`, if that is all there is. @param {string} text @returns {Pasted} */
function readTyped(text) {
  const lines = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readLine);
  if (!lines.length || lines.includes(null)) {
    return { fault: gettext("That is not a shared game. It should have up to six rows of five squares.") };
  }
  if (lines.length > TRIES) return { fault: tooManyRows(lines.length) };
  return lines.every(wordOf) && !lines.some(isColoured) ? { words: lines.map(wordOf) } : { lines };
}

/** @param {string} text @returns {Pasted} */
export function readPasted(text) {
  const scores = [...text.matchAll(SCORE)];
  const [score, digit, star] = scores[0] ?? [];
  const tries = Number(digit) || TRIES;
  const found = withoutOrnaments(findRows(text), tries);
  if (!found.length) return readTyped(text);
  const rowsByLine = found.map(({ runs }) => runs.flatMap(rowsOf));
  const rows = rowsByLine.flat();
  // A player may repeat the score in a remark.
  const fault = faultIn(rowsByLine, rows.length === tries ? 1 : scores.length);
  if (fault) return { fault };
  const guesses = rows.length === found.length ? guessesIn(found) : [];
  const lines = rows.map((row, index) =>
    lineOf(
      guesses[index],
      row.map(({ mark }) => mark),
    ),
  );
  if (!score) return { lines };
  const doubt = ngettext(
    "The score is %(score)s, but the text has %(count)s row. Check it against your game.",
    "The score is %(score)s, but the text has %(count)s rows. Check them against your game.",
    rows.length,
    { score: `${digit}/${TRIES}` },
  );
  return { lines, hard: Boolean(star), doubt: rows.length === tries ? "" : doubt };
}
