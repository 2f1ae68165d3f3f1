// The board in a URL: `?v=1&rows=crane:xy--g,sl_te&pool=weighted&hard=1&avoid=salet`.
import { queryOf, readAddress, writeAddress } from "../analysis/address.js";
import { isWord } from "../analysis/words.js";
import { isLetter, normalise, TRIES, WORD_LENGTH } from "../core/site.js";
import { isBlank, lineOf, sheetOf } from "./sheet.js";

/** @typedef {{sheet: import("./sheet.js").Sheet, pool: string, hard: boolean, avoid: string[]}} State */

/** As many as the API takes. */
export const MOST_AVOIDED = 50;

const FIELDS = ["v", "rows", "pool", "hard", "avoid"];
const POOLS = ["weighted", "answers", "all"];
const GAP = "_";
const UNCOLOURED = "-";

/** @param {import("./sheet.js").Line} line */
export function lineText({ letters, marks }) {
  const word = letters.map((letter) => letter || GAP).join("");
  return marks.some(Boolean) ? `${word}:${marks.map((mark) => mark ?? UNCOLOURED).join("")}` : word;
}

/** Null for anything but a row as `lineText` writes it. @param {string} text */
export function readLine(text) {
  const [word, colours = UNCOLOURED.repeat(WORD_LENGTH), ...rest] = text.split(":");
  const letters = [...normalise(word)];
  const marks = colours.trim().toLowerCase();
  const spelled = letters.length === WORD_LENGTH && letters.every((one) => one === GAP || isLetter(one));
  if (!spelled || marks.length !== WORD_LENGTH || /[^gyx-]/.test(marks) || rest.length) return null;
  return lineOf(
    letters.map((letter) => (letter === GAP ? "" : letter)),
    [...marks].map((mark) => (mark === UNCOLOURED ? null : mark)),
  );
}

/** A fresh start has a bare address. @param {State} state @param {boolean} playsHard  The player's setting. */
export function writeLink({ sheet, pool, hard, avoid }, playsHard) {
  const used = sheet.lines.slice(0, sheet.lines.findLastIndex((line) => !isBlank(line)) + 1);
  const isFresh = !used.length && !avoid.length && pool === "weighted" && hard === playsHard;
  const rows = used.map(lineText).join(",");
  writeAddress(isFresh ? {} : { rows, pool, hard: hard && "1", avoid: avoid.join(",") });
}

/** These rows on another bank's solver. @param {string} prefix @param {import("./sheet.js").Line[]} lines @param {boolean} hard */
export const linkTo = (prefix, lines, hard) =>
  `${prefix}solver${queryOf({ rows: lines.map(lineText).join(","), pool: "weighted", hard: hard && "1" })}`;

/**
 * What cannot be read is left out, and the link is called damaged.
 * @param {boolean} playsHard  The player's setting. @returns {{state: State, damaged: boolean}}
 */
export function readLink(playsHard) {
  const address = readAddress();
  if (!FIELDS.some((field) => address.has(field))) {
    return { state: { sheet: sheetOf(), pool: "weighted", hard: playsHard, avoid: [] }, damaged: false };
  }
  const listed = (field) => (address.get(field) ?? "").split(",").filter(Boolean);
  const lines = listed("rows").map(readLine);
  const named = [...new Set(listed("avoid").map(normalise))];
  const avoid = named.filter((word) => isWord(word)).slice(0, MOST_AVOIDED);
  // Links from before the weighted pool name none.
  const pool = POOLS.find((name) => name === address.get("pool")) ?? "answers";
  return {
    state: { sheet: sheetOf(lines), pool, hard: address.get("hard") === "1", avoid },
    damaged: lines.includes(null) || lines.length > TRIES || avoid.length < named.length,
  };
}
