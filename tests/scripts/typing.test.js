import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { edit, emptyDraft, typeLetter, wordOf } from "../../static/js/board/draft.js";
import { letterOf } from "../../static/js/board/physical-keys.js";

/** Keys are letters, or the names of actions. */
const typed = (keys) =>
  keys
    .split(" ")
    .reduce((draft, key) => (key.length === 1 ? typeLetter(draft, key) : edit(draft, key)), emptyDraft());

test("letters go in any order, and the cursor finds the gaps", () => {
  for (const [keys, row, cursor] of [
    ["c r a n e s", "crane", 5],
    ["end e", "____e", 0],
    ["end e right right a", "__a_e", 3],
    ["c r a backspace", "cr___", 2],
    ["c r a left backspace", "cr___", 2],
    ["c r a n e backspace", "cran_", 4],
    ["c r a n e home right delete", "c_ane", 1],
    ["c r home left b", "br___", 1],
    ["backspace left", "_____", 0],
  ]) {
    const draft = typed(keys);
    assert.deepEqual(
      [draft.letters.map((letter) => letter || "_").join(""), draft.cursor],
      [row, cursor],
      keys,
    );
    assert.equal(wordOf(draft), row.includes("_") ? null : row);
  }
});

const letters = (keys, codes) => codes.map((code, place) => letterOf({ key: keys[place], code })).join("");

test("English on a Russian layout goes by position", () => {
  assert.equal(letters("скхфту", ["KeyC", "KeyR", "BracketLeft", "KeyA", "KeyN", "KeyE"]), "crane");
});

test("English on AZERTY follows the printed letters", () => {
  assert.equal(letters("a,mz", ["KeyQ", "KeyM", "Semicolon", "KeyW"]), "amz");
});
