// Finding the rows of coloured signs in a pasted text, among the words and emoji that surround them.
import { markName } from "../board/feedback.js";
import { symbolsFor } from "../core/symbols.js";

/** @typedef {{text: string, shape?: string, mark?: string}} Sign  Without a mark, its meaning is not known. */
/** @typedef {{text: string, runs: Sign[][], foreign: boolean}} Found  A line. A foreign one is in other shapes than the rest. */

const MARK_OF_COLOUR = { green: "g", orange: "g", yellow: "y", blue: "y", black: "x", white: "x" };
const PALETTES = {
  square: {
    green: "🟩",
    orange: "🟧",
    yellow: "🟨",
    blue: "🟦",
    black: "⬛◼◾▪",
    white: "⬜◻◽▫",
    other: "🟥🟪🟫",
  },
  circle: { green: "🟢", orange: "🟠", yellow: "🟡", blue: "🔵", black: "⚫", white: "⚪" },
  heart: { green: "💚", yellow: "💛", black: "🖤", white: "🤍" },
};

/** @type {Map<string, Sign>} */
const SIGNS = new Map(
  Object.entries(PALETTES).flatMap(([shape, colours]) =>
    Object.entries(colours).flatMap(([colour, texts]) =>
      [...texts].map((text) => [text, { text, shape, mark: MARK_OF_COLOUR[colour] }]),
    ),
  ),
);

// Chat apps write an emoji as its name, such as :large_green_square:.
const NAME = ":[a-z][a-z0-9_]*:";
const SIGN = `(?:${NAME}|[\\p{So}\\p{Extended_Pictographic}])`;
/** Signs that touch, or that each stand a space apart. */
const RUN = new RegExp(`${SIGN}{2,}|${SIGN}(?:\\s${SIGN}(?!${SIGN}))*`, "gu");
const INVISIBLE = /[\p{Variation_Selector}\p{Cf}]/gu;

/** @param {string} text @returns {Sign} */
function signOf(text) {
  const words = text.split(/[:_]/);
  const shape = words.find((word) => Object.hasOwn(PALETTES, word));
  const colour = words.find((word) => Object.hasOwn(MARK_OF_COLOUR, word));
  return SIGNS.get([...(PALETTES[shape]?.[colour] ?? text)][0]) ?? { text, shape };
}

/** The text-only share names each tile. One such word alone is only prose. @param {string} text */
function namesAsSquares(text) {
  const squares = Object.entries(symbolsFor({ highContrast: false, dark: true }));
  const squareOf = Object.fromEntries(
    squares.map(([mark, square]) => [markName(mark).toLowerCase(), square]),
  );
  const name = `(?:${Object.keys(squareOf).join("|")})`;
  return text.replace(new RegExp(`${name}(?:[, ]+${name})+`, "giu"), (names) =>
    names
      .match(new RegExp(name, "giu"))
      .map((one) => squareOf[one.toLowerCase()])
      .join(""),
  );
}

/** @param {string} line @returns {Sign[][]} */
const runsIn = (line) => (line.match(RUN) ?? []).map((run) => run.match(new RegExp(SIGN, "gu")).map(signOf));

/** Without the emoji that touch its ends, if it is too long with them. @param {Sign[]} run @param {string} shape @param {number} length */
function trimmed(run, shape, length) {
  let kept = run;
  for (const belongs of [(sign) => sign.shape, (sign) => sign.shape === shape]) {
    if (kept.length > length) kept = kept.slice(kept.findIndex(belongs), kept.findLastIndex(belongs) + 1);
  }
  return kept;
}

/** What in a line may be rows, of the right length or not. @param {string} line @param {string} shape @param {number} length @returns {Found} */
function findIn(line, shape, length) {
  const text = line.replace(new RegExp(SIGN, "gu"), " ");
  const hasWords = /\p{L}/u.test(text);
  const all = runsIn(line);
  const own = all
    .filter((run) => run.some((sign) => sign.shape === shape))
    .map((run) => trimmed(run, shape, length));
  if (!own.length) return { text, runs: all.filter((run) => run.length === length), foreign: true };
  if (own.flat().length === length && !hasWords) return { text, runs: [own.flat()], foreign: false };
  // A sign or two in a sentence, or one beside a whole row, is an ornament.
  const ornament = hasWords ? 2 : Number(own.some((run) => run.length === length));
  return { text, runs: own.filter((run) => run.length > ornament), foreign: false };
}

/**
 * The lines that hold something like a row of that length. A share is drawn in its commonest shape.
 * @param {string} text @param {number} length @returns {Found[]}
 */
export function findRows(text, length) {
  const lines = namesAsSquares(text.replace(INVISIBLE, "")).split(/[\r\n\u2028\u2029]+/);
  const signs = lines.flatMap(runsIn).flat();
  const uses = (shape) => signs.filter((sign) => sign.shape === shape).length;
  const [shape] = Object.keys(PALETTES).sort((one, other) => uses(other) - uses(one));
  return lines.map((line) => findIn(line, shape, length)).filter(({ runs }) => runs.length);
}
