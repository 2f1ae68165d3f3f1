import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { symbolsFor } from "../../static/js/core/symbols.js";
import { reviewAsText } from "../../static/js/review/share-text.js";
import { readPasted } from "../../static/js/solver/pasted.js";

const turn = (marks, wordsAfter, skill, luck) => ({
  guess: "crane",
  feedback: [...marks],
  wordsAfter,
  skill,
  luck,
});
const GAME = { answer: "crane", title: "Fivefold #7", link: "https://example.test/", skill: 80, luck: 45 };
const WON = { ...GAME, hardMode: true, turns: [turn("xyxxg", 1234, 91, 6), turn("ggggg", 1, 99, null)] };
const LOST = { ...GAME, hardMode: false, luck: null, turns: Array(6).fill(turn("xgggg", 3, 6, 50)) };

test("a shared review has the grid and its figures, and no word", () => {
  assert.equal(
    reviewAsText(WON, symbolsFor({ highContrast: false, dark: true })),
    `Fivefold #7 2/6*
Skill 80, luck 45

Words left · skill · luck
⬛🟨⬛⬛🟩 1234 · 91 · 6
🟩🟩🟩🟩🟩 0 · 99 · —

https://example.test/`,
  );
});

test("the solver reads it back in any squares, with or without its line breaks", () => {
  for (const review of [WON, LOST]) {
    for (const flag of [true, false]) {
      const text = reviewAsText(review, symbolsFor({ highContrast: flag, dark: flag }));
      for (const pasted of [text, text.replaceAll("\n", " ")]) {
        assert.deepEqual(readPasted(pasted), {
          lines: review.turns.map(({ feedback }) => ({
            letters: Array(5).fill(""),
            marks: feedback,
            shared: true,
          })),
          hard: review.hardMode,
          doubt: "",
        });
      }
    }
  }
});
