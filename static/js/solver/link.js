// The board in a URL: `?v=1&rows=crane:xy--g,sl_te&pool=all&hard=1`.
import { readAddress, writeAddress } from "../analysis/address.js";
import { isLetter, normalise, TRIES, WORD_LENGTH } from "../core/site.js";
import { isBlank, lineOf, sheetOf } from "./sheet.js";

/** @typedef {{sheet: import("./sheet.js").Sheet, pool: string, hard: boolean}} State */

const GAP = "_";
const UNCOLOURED = "-";

/** @param {import("./sheet.js").Line} line */
function lineText({ letters, marks }) {
  const word = letters.map((letter) => letter || GAP).join("");
  return marks.some(Boolean) ? `${word}:${marks.map((mark) => mark ?? UNCOLOURED).join("")}` : word;
}

/** Null for anything but a row as `lineText` writes it. @param {string} text */
export function readLine(text) {
  const [word, colours = UNCOLOURED.repeat(WORD_LENGTH), ...rest] = text.split(":");
  const letters = [...normalise(word)];
  const marks = colours.trim().toLowerCase();
  const spelled = letters.length === WORD_LENGTH && letters.every((one) => one === GAP || isLetter(one));
  if (!spelled || !/^[gyx-]{5}$/.test(marks) || rest.length) return null;
  return lineOf(
    letters.map((letter) => (letter === GAP ? "" : letter)),
    [...marks].map((mark) => (mark === UNCOLOURED ? null : mark)),
  );
}

/** @param {State} state */
export function writeLink({ sheet, pool, hard }) {
  const used = sheet.lines.slice(0, sheet.lines.findLastIndex((line) => !isBlank(line)) + 1);
  writeAddress({ rows: used.map(lineText).join(","), pool: pool === "all" && pool, hard: hard && "1" });
}

/** A row that cannot be read is left empty, and the link is called damaged. @returns {{state: State, damaged: boolean}} */
export function readLink() {
  const address = readAddress();
  const lines = (address.get("rows") ?? "").split(",").filter(Boolean).map(readLine);
  return {
    state: {
      sheet: sheetOf(lines),
      pool: address.get("pool") === "all" ? "all" : "answers",
      hard: address.get("hard") === "1",
    },
    damaged: lines.includes(null) || lines.length > TRIES,
  };
}
