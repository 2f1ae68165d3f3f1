// Reading pasted text: a shared game in signs or in words, or plain guesses. It gives every row, or a reason.
import { isWord } from "../analysis/words.js";
import { wordOf } from "../board/draft.js";
import { gettext, ngettext } from "../core/i18n.js";
import { bankOf, isLetter, normalise, TRIES, WORD_LENGTH } from "../core/site.js";
import { linkTo, readLine } from "./link.js";
import { isColoured, lineOf } from "./sheet.js";
import { findRows } from "./signs.js";

/** @typedef {import("./signs.js").Found} Found */
/** @typedef {import("./signs.js").Sign} Sign */
/**
 * @typedef {object} Pasted  It has one of `fault`, `words` and `lines`.
 * @property {string} [fault]
 * @property {{label: string, href: string}} [elsewhere]  Beside a fault, the page that does take this game.
 * @property {string[]} [words]  Guesses with no colours.
 * @property {import("./sheet.js").Line[]} [lines]  A whole board.
 * @property {boolean} [hard]  Whether the score has hard mode's star, if there is a score.
 * @property {string} [doubt]  The score and the rows disagree.
 */

/** As in "3/6*", but not in a date. */
const SCORE = /(?<![\p{L}\d/&])([1-6xх])\/6(?![\d/])( ?\\?\*(?!\*[^*]))?/giu;

/** Those that a bank may have. The longest comes first, or a row of eight would be two of four. */
const LENGTHS = [8, 7, 6, 5, 4];
/** Our own heading, as in "Fivefold Challenge (10 letters)". */
const STATED_LENGTH = /^Fivefold [^(\n]*\(([3-9]|1[01]) /mu;

/** A line of a set's summary, as in "2. ✅ 3/6". */
const WORD_OF_SET = /\d\. (?:[✅❌]\ufe0f?|:\w+:) [1-6X]\/6/u;

/** @param {Sign[]} row */
const isWin = (row) => row.every(({ mark }) => mark === "g");

/** Emoji of another shape are a row only while the game still lacks one. @param {Found[]} found @param {number} tries */
function withoutOrnaments(found, tries) {
  const own = found.filter(({ foreign }) => !foreign);
  if (own.flatMap(({ runs }) => runs).length >= tries) return own;
  const win = found.findIndex(({ runs, foreign }) => !foreign && runs.some(isWin));
  return found.filter(({ foreign }, index) => !foreign || win < 0 || index < win);
}

/** A share that lost its line breaks has all its rows in one run. @param {Sign[]} run @param {number} length @returns {Sign[][]} */
const rowsOf = (run, length) =>
  run.length % length
    ? [run]
    : Array.from({ length: run.length / length }, (_, row) => run.slice(row * length, (row + 1) * length));

/** @param {number} count */
const tooManyRows = (count) =>
  ngettext(
    "That has %(count)s row, and the board has six.",
    "That has %(count)s rows, and the board has six.",
    count,
  );

/**
 * Why these are not the rows of one game, or "".
 * @param {Sign[][][]} lines  The rows on each line. @param {number} scores @param {number} length
 */
function faultIn(lines, scores, length) {
  const rows = lines.flat();
  const isWide = (line) => line.filter((row) => row.length === length).length > 1;
  if (lines.length > 1 && lines.some(isWide)) {
    return gettext("That looks like two boards side by side. Paste one board, with one row to a line.");
  }
  const signs = rows.flat();
  const unknown = signs.find(({ mark }) => !mark);
  if (unknown) return gettext("We do not know which colour %(sign)s stands for.", { sign: unknown.text });
  if (["🟩", "🟧"].every((square) => signs.some(({ text }) => text === square))) {
    return gettext("That has both 🟩 and 🟧, so we cannot tell which one means the right place.");
  }
  const odd = rows.findIndex((row) => row.length !== length);
  if (odd >= 0) {
    return ngettext(
      "Row %(row)s has %(count)s square, and the solver needs %(length)s.",
      "Row %(row)s has %(count)s squares, and the solver needs %(length)s.",
      rows[odd].length,
      { row: odd + 1, length },
    );
  }
  if (scores > 1 || rows.slice(0, -1).some(isWin)) {
    return gettext("That holds more than one game or board. Paste one at a time.");
  }
  return rows.length > TRIES ? tooManyRows(rows.length) : "";
}

/**
 * The guess beside each row. "close" or "lucky" is a remark, unless it is set off or every row has a word.
 * @param {Found[]} found @param {number} length @returns {(string[] | undefined)[]}
 */
function guessesIn(found, length) {
  const guesses = found.map(({ text }) => {
    // An alphabet may have an apostrophe.
    const spaced = [...normalise(text)].map((sign) => (isLetter(sign) || /\p{L}/u.test(sign) ? sign : " "));
    const word = spaced.join("").trim();
    return isWord(word, length) ? [...word] : undefined;
  });
  const isSetOff = ({ text }) => (/\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text)) || /\|\||>!/.test(text);
  return guesses.map((guess, row) => (guesses.every(Boolean) || isSetOff(found[row]) ? guess : undefined));
}

/** Guesses, bare or as `crane:xyxxg`, if that is all there is. @param {string} text @returns {Pasted} */
function readTyped(text) {
  const lines = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readLine);
  if (!lines.length || lines.includes(null)) {
    return {
      fault: gettext("That is not a shared game. It should have up to six rows of %(length)s squares.", {
        length: WORD_LENGTH,
      }),
    };
  }
  if (lines.length > TRIES) return { fault: tooManyRows(lines.length) };
  return lines.every(wordOf) && !lines.some(isColoured) ? { words: lines.map(wordOf) } : { lines };
}

/** Null if the text has no rows of signs. @param {string} text @param {number} length @returns {Pasted | null} */
function readShare(text, length) {
  const scores = [...text.matchAll(SCORE)];
  const [score, digit, star] = scores[0] ?? [];
  const tries = Number(digit) || TRIES;
  const found = withoutOrnaments(findRows(text, length), tries);
  if (!found.length) return null;
  const rowsByLine = found.map(({ runs }) => runs.flatMap((run) => rowsOf(run, length)));
  const rows = rowsByLine.flat();
  // A player may repeat the score in a remark.
  const fault = faultIn(rowsByLine, rows.length === tries ? 1 : scores.length, length);
  if (fault) return { fault };
  const guesses = rows.length === found.length ? guessesIn(found, length) : [];
  const lines = rows.map((row, index) =>
    lineOf(
      guesses[index] ?? row.map(() => ""),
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

/** The refusal of a sound game of another length, if the text is one. @param {string} text @param {number[]} lengths @returns {Pasted | undefined} */
function readOtherLength(text, lengths) {
  for (const length of lengths) {
    const { lines, hard = false, doubt } = readShare(text, length) ?? {};
    // One long run divides into rows of several lengths, so it takes a row on its own, or the score, to be sure.
    const hasWholeRow = () => findRows(text, length).some(({ runs }) => runs[0].length === length);
    if (!lines || !(doubt === "" || hasWholeRow())) continue;
    const bank = bankOf(length);
    if (!bank)
      return {
        fault: gettext("That game has %(length)s-letter words, and we have no list of those.", { length }),
      };
    const label = gettext("Open it in the %(length)s-letter solver", { length });
    return {
      fault: gettext("That game has %(length)s-letter words.", { length }),
      elsewhere: { label, href: linkTo(bank.prefix, lines, hard) },
    };
  }
}

/** @param {string} text @returns {Pasted} */
export function readPasted(text) {
  if (WORD_OF_SET.test(text)) {
    return {
      fault: gettext("That sums up a set of words, and has no single board. Paste the review of one word."),
    };
  }
  const stated = Number(STATED_LENGTH.exec(text)?.[1] ?? WORD_LENGTH);
  const other = stated !== WORD_LENGTH && readOtherLength(text, [stated]);
  if (other) return other;
  const share = readShare(text, WORD_LENGTH);
  if (share?.lines) return share;
  return readOtherLength(text, LENGTHS) ?? share ?? readTyped(text);
}
