// The solver's six editable rows and their cursor, as pure functions.
import { edit, typeLetter, wordOf } from "../board/draft.js";
import { TRIES, WORD_LENGTH } from "../core/site.js";

/**
 * @typedef {object} Line
 * @property {string[]} letters  A gap is "".
 * @property {(string | null)[]} marks  Null until the tile is coloured.
 * @property {boolean} shared  The colours came before the letters, so they outlast a correction.
 */
/** @typedef {{lines: Line[], row: number, cursor: number}} Sheet  The cursor is 5 past a full row's end. */

const LAST_ROW = TRIES - 1;
const NEXT_MARK = { x: "y", y: "g", g: "x" };

/** @param {string[]} [letters] @param {(string | null)[]} [marks] @returns {Line} */
export const lineOf = (letters = Array(WORD_LENGTH).fill(""), marks = Array(WORD_LENGTH).fill(null)) => ({
  letters,
  marks,
  shared: marks.some((mark, place) => mark && !letters[place]),
});

/** The cursor goes to the first gap. @param {Line[]} given @returns {Sheet} */
export function sheetOf(given = []) {
  const lines = Array.from({ length: TRIES }, (_, row) => given[row] ?? lineOf());
  const row = lines.findIndex((line) => !wordOf(line));
  if (row < 0) return { lines, row: LAST_ROW, cursor: WORD_LENGTH };
  return { lines, row, cursor: lines[row].letters.indexOf("") };
}

/** @param {Line} line */
export const isBlank = ({ letters, marks }) => !letters.some(Boolean) && !marks.some(Boolean);

/** Whether the row is full, and coloured or confirmed. @param {Line} line */
const counts = (line) => wordOf(line) !== null && line.marks.some(Boolean);

/** In a row that counts, the tiles left alone are grey. @param {Line} line */
export const feedbackOf = (line) => (counts(line) ? line.marks.map((mark) => mark ?? "x") : line.marks);

/** The first row that is full but does not count yet, otherwise null. @param {Sheet} sheet */
export function waitingRow({ lines }) {
  const row = lines.findIndex((line) => wordOf(line) && !counts(line));
  return row < 0 ? null : row;
}

/** The rows that count, each with its place on the board. @param {Sheet} sheet */
export const countedRows = ({ lines }) =>
  lines.flatMap((line, row) =>
    counts(line) ? [{ row, guess: wordOf(line), result: feedbackOf(line).join("") }] : [],
  );

/** @param {Sheet} sheet @param {number} row @param {Partial<Line>} change @returns {Sheet} */
const withLine = (sheet, row, change) => ({
  ...sheet,
  lines: sheet.lines.with(row, { ...sheet.lines[row], ...change }),
});

/** @param {Sheet} sheet */
const draftOf = ({ lines, row, cursor }) => ({ letters: lines[row].letters, cursor });

/** @param {Sheet} sheet @param {number} row @param {number} cursor @returns {Sheet} */
export const moveTo = (sheet, row, cursor) => (row < 0 || row > LAST_ROW ? sheet : { ...sheet, row, cursor });

/** Past the end of a row, typing goes on at the first gap. @param {Sheet} sheet @param {string} letter */
export function type(sheet, letter) {
  const ready = sheet.cursor < WORD_LENGTH ? sheet : sheetOf(sheet.lines);
  const { letters, cursor } = typeLetter(draftOf(ready), letter);
  return { ...withLine(ready, ready.row, { letters }), cursor };
}

/** The game's editing keys, which here also cross rows. @param {Sheet} sheet @param {string} action @returns {Sheet} */
export function act(sheet, action) {
  const { lines, row, cursor } = sheet;
  const last = WORD_LENGTH - 1;
  if (action === "up" || action === "down") {
    return moveTo(sheet, action === "up" ? row - 1 : row + 1, Math.min(cursor, last));
  }
  if (action === "left" && cursor === 0) return moveTo(sheet, row - 1, last);
  if (action === "right" && cursor >= last) return moveTo(sheet, row + 1, 0);
  if (action === "backspace" && cursor === 0 && row > 0 && !lines[row].letters[0]) {
    return act(moveTo(sheet, row - 1, last), "delete");
  }
  const edited = edit(draftOf(sheet), action);
  const erases = (action === "backspace" || action === "delete") && !lines[row].shared;
  const marks = erases ? lines[row].marks.with(edited.cursor, null) : lines[row].marks;
  return { ...withLine(sheet, row, { letters: edited.letters, marks }), cursor: edited.cursor };
}

/** @param {Sheet} sheet @param {number} row @param {number} place */
export function cycle(sheet, row, place) {
  const { marks } = sheet.lines[row];
  return withLine(sheet, row, { marks: marks.with(place, NEXT_MARK[marks[place] ?? "x"]) });
}

/** The letter under the cursor or, failing that, the one just typed; otherwise null. @param {Sheet} sheet */
export const placeToColour = ({ lines, row, cursor }) =>
  [cursor, cursor - 1].find((place) => lines[row].letters[place]) ?? null;

/** @param {Sheet} sheet @param {number} row @param {number} place @returns {Sheet} */
export function tap(sheet, row, place) {
  if (!sheet.lines[row].letters[place]) return moveTo(sheet, row, place);
  const coloured = cycle(sheet, row, place);
  // Colouring a finished word says that the next letter typed starts another.
  return row === sheet.row && counts(coloured.lines[row]) ? sheetOf(coloured.lines) : coloured;
}

/** The cursor's row must be full. @param {Sheet} sheet */
export function confirm(sheet) {
  const marks = sheet.lines[sheet.row].marks.map((mark) => mark ?? "x");
  const confirmed = withLine(sheet, sheet.row, { marks });
  const waiting = waitingRow(confirmed);
  return waiting === null ? sheetOf(confirmed.lines) : moveTo(confirmed, waiting, 0);
}

/** Into the first row that does not count yet, or null if they all do. @param {Sheet} sheet @param {string} word */
export function putWord(sheet, word) {
  const row = sheet.lines.findIndex((line) => !counts(line));
  if (row < 0) return null;
  const { marks, shared } = sheet.lines[row];
  const filled = withLine(sheet, row, shared ? { letters: [...word], marks } : lineOf([...word]));
  return shared ? sheetOf(filled.lines) : moveTo(filled, row, 0);
}

/** Pasted rows take over the colours, and keep the typed letters where they bring none. @param {Sheet} sheet @param {Line[]} pasted */
export const overlay = ({ lines }, pasted) =>
  sheetOf(
    lines.map((line, row) => {
      if (!pasted[row]) return line;
      return { ...pasted[row], letters: wordOf(pasted[row]) ? pasted[row].letters : line.letters };
    }),
  );
