// The solver's six editable rows and their cursor, as pure functions.
import { edit, typeLetter, wordOf } from "../board/draft.js";
import { site, TRIES, WORD_LENGTH } from "../core/site.js";

/**
 * @typedef {object} Line
 * @property {string[]} letters  A gap is "".
 * @property {(string | null)[]} marks  Null until the tile is coloured.
 * @property {boolean} shared  The colours came before the letters, so they outlast a correction.
 */
/**
 * @typedef {object} Sheet
 * @property {Line[]} lines
 * @property {number} row
 * @property {number} cursor  A full row's is past its end.
 * @property {"aim" | "pick"} [last]  The player has just moved the cursor here, or picked this row's word.
 */

const LAST_ROW = TRIES - 1;
const [BACK, FORTH] = site.direction === "rtl" ? ["right", "left"] : ["left", "right"];
const NEXT_MARK = { x: "y", y: "g", g: "x" };

/** @param {string[]} [letters] @param {(string | null)[]} [marks] @returns {Line} */
export const lineOf = (letters = Array(WORD_LENGTH).fill(""), marks = Array(WORD_LENGTH).fill(null)) => ({
  letters,
  marks,
  shared: marks.some((mark, place) => mark && !letters[place]),
});

/** @param {Line} line */
const hasLetters = ({ letters }) => letters.some(Boolean);

/** @param {Line} line */
export const isColoured = ({ marks }) => marks.some(Boolean);

/** @param {Line} line */
export const isBlank = (line) => !hasLetters(line) && !isColoured(line);

/** @param {Line} line */
const counts = (line) => wordOf(line) !== null && isColoured(line);

/** In a row that counts, the tiles left alone are grey. @param {Line} line */
export const feedbackOf = (line) => (counts(line) ? line.marks.map((mark) => mark ?? "x") : line.marks);

/** Whether the cursor's row is full but has no colours yet. No other row can be so. @param {Sheet} sheet */
export const isWaiting = ({ lines, row }) => wordOf(lines[row]) !== null && !isColoured(lines[row]);

/** The rows that count, each with its place on the board. @param {Sheet} sheet */
export const countedRows = ({ lines }) =>
  lines.flatMap((line, row) =>
    counts(line) ? [{ row, guess: wordOf(line), result: feedbackOf(line).join("") }] : [],
  );

/** A full row without colours is all grey once it is done with. @param {Line} line @returns {Line} */
const settled = (line) =>
  wordOf(line) && !isColoured(line) ? { ...line, marks: line.marks.map(() => "x") } : line;

/** @param {Line[]} lines @param {number} row @param {number} cursor @returns {Sheet} */
const sheetAt = (lines, row, cursor) => ({
  lines: lines.map((line, index) => (index === row ? line : settled(line))),
  row,
  cursor,
});

/** At the row's first gap, or past its end. @param {Line[]} lines @param {number} row */
const sheetIn = (lines, row) =>
  sheetAt(lines, row, wordOf(lines[row]) ? WORD_LENGTH : lines[row].letters.indexOf(""));

/** Ready for another word, in the first row with no letters or else the first with a gap. @param {Line[]} lines */
function onward(lines) {
  const rows = [lines.findIndex((line) => !hasLetters(line)), lines.findIndex((line) => !wordOf(line))];
  return sheetIn(lines.map(settled), rows.find((row) => row >= 0) ?? LAST_ROW);
}

/** The cursor goes to the last word if that is unfinished, as it was when a link was made. @param {Line[]} given */
export function sheetOf(given = []) {
  const lines = Array.from({ length: TRIES }, (_, row) => given[row] ?? lineOf());
  const row = lines.findLastIndex(hasLetters);
  return row < 0 || counts(lines[row]) ? onward(lines) : sheetIn(lines, row);
}

/** @param {Sheet} sheet @param {number} row @param {Partial<Line>} change */
const linesWith = ({ lines }, row, change) => lines.with(row, { ...lines[row], ...change });

/** @param {Sheet} sheet */
const draftOf = ({ lines, row, cursor }) => ({ letters: lines[row].letters, cursor });

/** @param {Sheet} sheet @param {number} row @param {number} cursor @returns {Sheet} */
export const aim = (sheet, row, cursor) =>
  row < 0 || row > LAST_ROW ? sheet : { ...sheetAt(sheet.lines, row, cursor), last: "aim" };

/**
 * A full row takes only the one letter that the cursor was aimed at. Any other begins the next word.
 * @param {Sheet} sheet @param {string} letter @returns {Sheet}
 */
export function type(sheet, letter) {
  const isClosed = ({ lines, row, last }) => wordOf(lines[row]) && last !== "aim";
  const ready = isClosed(sheet) ? onward(sheet.lines) : sheet;
  if (isClosed(ready)) return sheet;
  const { row } = ready;
  const { letters, cursor } = typeLetter(draftOf(ready), letter);
  const lines = linesWith(ready, row, { letters });
  if (counts(ready.lines[row])) return onward(lines);
  return sheetAt(lines, row, wordOf(lines[row]) ? WORD_LENGTH : cursor);
}

/** The game's editing keys, which here also cross rows. @param {Sheet} sheet @param {string} action @returns {Sheet} */
export function act(sheet, action) {
  const { lines, row, cursor } = sheet;
  const last = WORD_LENGTH - 1;
  if (action === "up" || action === "down") {
    return aim(sheet, action === "up" ? row - 1 : row + 1, Math.min(cursor, last));
  }
  if (action === BACK && cursor === 0) return aim(sheet, row - 1, last);
  if (action === FORTH && cursor >= last) return aim(sheet, row + 1, 0);
  if (action === "backspace" && cursor === 0 && row > 0 && !lines[row].letters[0]) {
    return act(aim(sheet, row - 1, last), "delete");
  }
  const edited = edit(draftOf(sheet), action);
  if (action !== "backspace" && action !== "delete") return aim(sheet, row, edited.cursor);
  const marks = lines[row].shared ? lines[row].marks : lines[row].marks.with(edited.cursor, null);
  return sheetAt(linesWith(sheet, row, { letters: edited.letters, marks }), row, edited.cursor);
}

/** @param {Sheet} sheet @param {number} row @param {number} place */
export function cycle(sheet, row, place) {
  const { marks } = sheet.lines[row];
  const lines = linesWith(sheet, row, { marks: marks.with(place, NEXT_MARK[marks[place] ?? "x"]) });
  return sheetAt(lines, sheet.row, sheet.cursor);
}

/** The letter under the cursor or, failing that, the one just typed; otherwise null. @param {Sheet} sheet */
export const placeToColour = ({ lines, row, cursor }) =>
  [cursor, cursor - 1].find((place) => lines[row].letters[place]) ?? null;

/** @param {Sheet} sheet @param {number} row @param {number} place @returns {Sheet} */
export function tap(sheet, row, place) {
  if (!sheet.lines[row].letters[place]) return aim(sheet, row, place);
  const coloured = cycle(sheet, row, place);
  // The cursor shows where the next letter will go, which is never a finished word.
  return wordOf(sheet.lines[sheet.row]) ? onward(coloured.lines) : coloured;
}

/** The cursor's row must be full. A grey row below it may have been typed to be coloured next. @param {Sheet} sheet */
export function confirm({ lines, row }) {
  const next = lines[row + 1];
  const isGrey = next && counts(next) && feedbackOf(next).every((mark) => mark === "x");
  return isGrey ? sheetAt(lines, row + 1, 0) : onward(lines);
}

/**
 * Into a row with no letters, or null if there is none. It does replace a word that is half typed or only just picked.
 * @param {Sheet} sheet @param {string} word @returns {Sheet | null}
 */
export function pick(sheet, word) {
  const current = sheet.lines[sheet.row];
  const halfTyped = hasLetters(current) && !wordOf(current) && (current.shared || !isColoured(current));
  const row =
    halfTyped || sheet.last === "pick" ? sheet.row : sheet.lines.findIndex((line) => !hasLetters(line));
  if (row < 0) return null;
  const lines = linesWith(sheet, row, { letters: [...word] });
  return isColoured(lines[row]) ? onward(lines) : { ...sheetAt(lines, row, 0), last: "pick" };
}

/** Each into a row of its own, as if typed. Null if they do not all fit. @param {Sheet} sheet @param {string[]} words */
export function addWords(sheet, words) {
  let filled = { ...sheet, last: undefined };
  for (const word of words) {
    filled = pick(filled, word);
    if (!filled) return null;
    filled = sheetIn(filled.lines, filled.row);
  }
  return filled;
}

/** A word that the game refused never got colours, and frees its row. @param {Sheet} sheet @param {string} word */
export function takeBack(sheet, word) {
  const { lines, row } = sheet;
  return isWaiting(sheet) && wordOf(lines[row]) === word ? sheetAt(lines.with(row, lineOf()), row, 0) : sheet;
}
