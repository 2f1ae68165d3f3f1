// Four letters, right to left.
import "./page.js?he-4";
import assert from "node:assert/strict";
import { test } from "node:test";
import { named } from "../../static/js/analysis/words.js";
import { lineText, readLine } from "../../static/js/solver/link.js";
import { readPasted } from "../../static/js/solver/pasted.js";
import { act, aim, sheetOf } from "../../static/js/solver/sheet.js";

test("the arrow keys cross rows in the direction of reading", () => {
  const place = ({ row, cursor }) => [row, cursor];
  assert.deepEqual(place(act(aim(sheetOf(), 1, 0), "left")), [1, 1]);
  assert.deepEqual(place(act(aim(sheetOf(), 1, 0), "right")), [0, 3]);
  assert.deepEqual(place(act(aim(sheetOf(), 1, 3), "left")), [2, 0]);
});

test("a final letter is compared as the plain one, and shown as itself", () => {
  assert.equal(lineText(readLine("שלום:gxxy")), "שלומ:gxxy");
  assert.equal(named("שלומ"), "\u2067שלום\u2069");
});

test("a script without capitals sets no remark off as a guess", () => {
  const rows = (text) => readPasted(text).lines.map(lineText);
  assert.deepEqual(rows("\u200f🟩⬛⬛🟨 כמעט\n\u200f🟩🟩🟩🟩"), ["____:gxxy", "____:gggg"]);
  assert.deepEqual(rows("🟩⬛⬛🟨 ||שלום||\n🟩🟩🟩🟩"), ["שלומ:gxxy", "____:gggg"]);
});

test("rows of eight or five are another game, not several of this one", () => {
  assert.match(readPasted("⬛🟨⬛⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩🟩🟩🟩").fault, /8-letter words/);
  assert.match(readPasted("⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩").elsewhere.href, /^\/he\/solver\?v=1&rows=_____:xyxxg,/);
});
