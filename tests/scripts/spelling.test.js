import "./page.js?xx";
import assert from "node:assert/strict";
import { test } from "node:test";
import { edit, emptyDraft, typeLetter, wordOf } from "../../static/js/board/draft.js";
import { letterOf } from "../../static/js/board/physical-keys.js";
import { display, glyphs, normalise } from "../../static/js/core/site.js";
import { wiktionaryAddress } from "../../static/js/core/wiktionary.js";

test("a word is shown with one glyph a letter, and typed as it is shown", () => {
  for (const [word, shown] of Object.entries({ kadın: "KADIN", kitap: "KİTAP", daß: "DAß", מלמ: "מלם" })) {
    assert.deepEqual([display(word), normalise(shown)], [shown, word]);
  }
});

test("only a word's last place takes a final form", () => {
  assert.deepEqual([display("מ"), glyphs(["ל", "מ", ""])], ["מ", ["ל", "מ", ""]]);
  assert.equal(new URL(wiktionaryAddress("מלמ")).searchParams.get("search"), "מלם");
});

test("keys give dotted and dotless letters, and one apostrophe for three", () => {
  assert.equal([..."Iİ'’ʼ"].map((key) => letterOf({ key, code: "Quote" })).join(""), "ıiʼʼʼ");
});

test("right to left, the left arrow goes forward, in a row of any length", () => {
  assert.deepEqual(
    ["left", "right", "end"].map((action) => edit(emptyDraft(11), action).cursor),
    [1, 0, 10],
  );
  assert.equal(wordOf([..."kind"].reduce(typeLetter, emptyDraft(3))), "kin");
});
