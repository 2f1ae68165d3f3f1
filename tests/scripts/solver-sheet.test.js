import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineText, readLine } from "../../static/js/solver/link.js";
import * as sheets from "../../static/js/solver/sheet.js";

const from = (...rows) => sheets.sheetOf(rows.map(readLine));
const type = (sheet, letters) => [...letters].reduce(sheets.type, sheet);
const press = (sheet, ...actions) => actions.reduce(sheets.act, sheet);
const space = (sheet) => sheets.cycle(sheet, sheet.row, sheets.placeToColour(sheet));
const cursor = (sheet) => [sheet.row, sheet.cursor];
const counted = (sheet) => sheets.countedRows(sheet).map(({ guess, result }) => `${guess}:${result}`);

/** The used rows, as the page paints them. */
const board = ({ lines }) =>
  lines
    .slice(0, lines.findLastIndex((line) => !sheets.isBlank(line)) + 1)
    .map((line) => lineText({ ...line, marks: sheets.feedbackOf(line) }));

test("a tap moves the cursor to a gap and cycles a letter", () => {
  let sheet = sheets.tap(from(), 2, 3);
  assert.deepEqual(cursor(sheet), [2, 3]);
  sheet = type(sheet, "a");
  for (const expected of ["___a_:---y-", "___a_:---g-", "___a_:---x-", "___a_:---y-"]) {
    sheet = sheets.tap(sheet, 2, 3);
    assert.equal(board(sheet)[2], expected);
  }
});

test("a full row waits for its colours, and is all grey once it is left in any way", () => {
  const typed = type(from(), "crane");
  assert.ok(sheets.isWaiting(typed));
  assert.deepEqual(counted(typed), []);
  const ways = [
    sheets.confirm(typed),
    type(typed, "m"),
    press(typed, "down"),
    press(typed, "right"),
    sheets.tap(typed, 3, 0),
    sheets.pick(typed, "moist"),
    sheets.addWords(typed, ["moist"]),
    from("crane", "moist"),
  ];
  for (const left of ways) assert.deepEqual(counted(left), ["crane:xxxxx"]);
  assert.ok(sheets.isWaiting(press(typed, "left", "home")));
  assert.ok(sheets.isWaiting(from("crane")));
});

test("a word typed without Enter counts, and the best guess goes below the last row", () => {
  const coloured = sheets.tap(sheets.tap(type(from(), "cranemoist"), 1, 1), 1, 1);
  assert.deepEqual(counted(coloured), ["crane:xxxxx", "moist:xgxxx"]);
  assert.deepEqual(cursor(coloured), [2, 0]);
  assert.deepEqual(board(sheets.pick(coloured, "godly")), ["crane:xxxxx", "moist:xgxxx", "godly"]);
});

test("words can be typed first and coloured afterwards", () => {
  const first = sheets.confirm(space(press(type(from(), "cranemoist"), "up")));
  assert.deepEqual(board(sheets.confirm(space(space(first)))), ["crane:xxxxy", "moist:gxxxx"]);
  assert.deepEqual(board(type(first, "bulky")), ["crane:xxxxy", "moist:xxxxx", "bulky"]);
});

test("Backspace reaches the row above and takes the colour with the letter", () => {
  const erased = press(from("crane:xyxxg"), "backspace");
  assert.deepEqual(board(erased), ["cran_:xyxx-"]);
  assert.deepEqual(board(type(erased, "k")), ["crank:xyxxx"]);
});

test("colours that came before their letters outlast a correction", () => {
  const mistyped = type(from("_____:xyxxg", "_____:ggggg"), "crank");
  assert.deepEqual(board(type(press(mistyped, "backspace"), "ethose")), ["crane:xyxxg", "those:ggggg"]);
});

test("a corrected letter keeps its colour, and the next word gets a row of its own", () => {
  const mistyped = from("crsne:xxyxg", "moist:xgxxx");
  const mended = ["crane:xxyxg", "moist:xgxxx", "bulky"];
  assert.deepEqual(board(type(sheets.aim(mistyped, 0, 2), "abulky")), mended);
  assert.deepEqual(board(type(press(mistyped, ...Array(8).fill("left")), "abulky")), mended);
  const retyped = type(press(sheets.aim(mistyped, 0, 2), "backspace"), "abulky");
  assert.deepEqual(board(retyped), ["crane:xxxxg", ...mended.slice(1)]);
  assert.deepEqual(board(type(press(type(from(), "crsne"), "left", "left", "left"), "amoist")), [
    "crane:xxxxx",
    "moist",
  ]);
});

test("a pick replaces only a word that is half typed or has just been picked", () => {
  const picked = sheets.pick(from("crane:xyxxg"), "rouse");
  assert.deepEqual(board(sheets.pick(picked, "horse")), ["crane:xyxxg", "horse"]);
  assert.deepEqual(board(sheets.pick(from("crane:xyxxg", "so___"), "horse")), ["crane:xyxxg", "horse"]);
  assert.deepEqual(board(type(picked, "moist")), ["crane:xyxxg", "rouse:xxxxx", "moist"]);
  assert.deepEqual(board(type(space(picked), "moist")), ["crane:xyxxg", "rouse:yxxxx", "moist"]);
  assert.deepEqual(board(sheets.pick(from("cran_:xyxx-"), "horse")), ["cran_:xyxx-", "horse"]);
  assert.deepEqual(board(sheets.pick(from("_____:xyxxg"), "crane")), ["crane:xyxxg"]);
});

test("a full board takes no more", () => {
  const full = from(...Array(6).fill("crane:xyxxg"));
  assert.equal(sheets.pick(full, "horse"), null);
  assert.equal(sheets.type(full, "a"), full);
  assert.equal(sheets.addWords(from(...Array(5).fill("crane:xyxxg")), ["horse", "moist"]), null);
});

test("a pasted word goes below one that was just picked", () => {
  assert.deepEqual(board(sheets.addWords(sheets.pick(from(), "slate"), ["moist"])), ["slate:xxxxx", "moist"]);
});

test("a refused word is taken back only while it has no colours", () => {
  assert.deepEqual(board(sheets.takeBack(sheets.pick(from(), "slate"), "slate")), []);
  assert.deepEqual(board(sheets.takeBack(from("crane"), "slate")), ["crane"]);
  assert.deepEqual(board(sheets.takeBack(from("slate:xyxxx"), "slate")), ["slate:xyxxx"]);
});

test("after any keys and taps, a word typed or picked spares every finished row, and none is ignored", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const moves = [
    (sheet) => type(sheet, "crane".slice(below(5))),
    (sheet) => press(sheet, ["left", "right", "up", "down", "home", "backspace", "delete"][below(7)]),
    (sheet) => sheets.tap(sheet, below(6), below(5)),
    (sheet) => sheets.aim(sheet, below(6), below(5)),
    (sheet) => sheets.pick(sheet, "moist") ?? from(),
  ];
  let sheet = from();
  for (let step = 0; step < 5000; step++) {
    sheet = moves[below(moves.length)](sheet);
    const full = sheet.lines.filter(({ letters }) => letters.every(Boolean));
    assert.equal(counted(sheet).length + sheets.isWaiting(sheet), full.length);
    const corrected = sheet.last === "aim" ? type(sheet, "z") : sheet;
    for (const next of [type(corrected, "bulky"), sheets.pick(corrected, "bulky") ?? corrected]) {
      for (const row of sheets.countedRows(corrected)) {
        assert.equal(board(next)[row.row], `${row.guess}:${row.result}`);
      }
    }
  }
});
