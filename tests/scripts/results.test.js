import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { symbolsFor } from "../../static/js/core/symbols.js";
import { fetchToday } from "../../static/js/core/today.js";
import { describeDifficulty } from "../../static/js/results/replays.js";
import { linkOf, shareAsGrid, shareAsText } from "../../static/js/results/share-text.js";
import { challenge, daily, finished, LOST } from "./games.js";

const HOME = "https://example.org/ru/";
const PLAIN = symbolsFor({ highContrast: false, dark: false });

test("a share has the kind of game, the score and a link to the same puzzle", () => {
  const miss = "⬜⬜🟨⬜🟨\n";
  for (const [game, text] of [
    [daily(10, 1, { hardMode: true }), `Fivefold #40 1/6*\n\n🟩🟩🟩🟩🟩\n\n${HOME}`],
    [daily(5, LOST, { kind: "archive" }), `Fivefold #35 X/6\n\n${miss.repeat(6)}\n${HOME}?date=2026-02-05`],
    [finished(2), `Fivefold Practice 2/6\n\n${miss}🟩🟩🟩🟩🟩\n\n${HOME}?practice&word=1`],
    [daily(10, 1, { feedback: ["gggg"] }), `Fivefold #40 (4 letters) 1/6\n\n🟩🟩🟩🟩\n\n${HOME}`],
    [challenge("a", 1), `Fivefold Challenge 1/6\n\n🟩🟩🟩🟩🟩\n\n${HOME}challenge?c=token`],
  ]) {
    assert.equal(shareAsGrid(game, HOME, PLAIN), text);
  }
});

test("an earlier day's share links to that day", async ({ mock }) => {
  mock.method(globalThis, "fetch", async () => Response.json({ date: "2026-02-10" }));
  await fetchToday();
  const links = [daily(5, 1), daily(10, 1)].map((game) => linkOf(game, HOME));
  assert.deepEqual(links, [`${HOME}?date=2026-02-05`, HOME]);
});

test("as text it names each tile", () => {
  const rows =
    "Row 1: absent, absent, elsewhere, absent, elsewhere\nRow 2: correct, correct, correct, correct, correct";
  assert.equal(shareAsText(daily(10, 2), HOME), `Fivefold #40 2/6\n\n${rows}\n\n${HOME}`);
});

test("difficulty says as much as the server knows", () => {
  for (const [difficulty, harderThan, headline] of [
    [4.25, 0.873, "Harder than 87% of words"],
    [10, 0.9995, "Harder than 99% of words"],
    [2, 0, "One of the easiest words"],
    [4.25, null, "Difficulty 4.25"],
  ]) {
    assert.equal(describeDifficulty({ difficulty, harderThan }), headline);
  }
});
