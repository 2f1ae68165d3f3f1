import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatChance } from "../../static/js/analysis/figures.js";
import * as say from "../../static/js/solver/sentences.js";

const BEST = {
  word: "round",
  isCandidate: true,
  expectedGuesses: 2.25,
  winChance: 1,
  guaranteed: true,
  proven: true,
};
const IDEA = { ...BEST, word: "mound", legal: true, listed: true, expectedLeft: 1.5 };

const advice = (changes, best) => ({
  pool: "weighted",
  count: 3,
  otherCount: 0,
  candidates: ["round", "mound", "lound"],
  chances: [0.6, 0.398, 0.002],
  best: { ...BEST, ...best },
  ...changes,
});

const after = (count, avoid = []) => ({
  rows: Array.from({ length: count }, (_, row) => ({ row, guess: "wound", result: "xgggg" })),
  avoid,
});

test("a chance is never rounded to certain or hopeless", () => {
  const shares = [0, 0.00002, 0.00043, 0.0097, 0.125, 0.996, 0.99999, 1];
  assert.deepEqual(shares.map(formatChance), [
    "0%",
    "<0.01%",
    "0.04%",
    "1%",
    "13%",
    "99.6%",
    "99.9%",
    "100%",
  ]);
});

test("the best guess has its chance, and an average only while the game is safe", () => {
  assert.equal(say.subline(advice(), after(1)), "Likeliest: ROUND, 60%");
  assert.equal(say.subline(advice({ chances: [0.4, 0.4, 0.2] }), after(1)), "");
  assert.match(say.aboutBest(advice(), after(1)), /answer is 60%\. You should finish in 2\.25 guesses/);
  const risky = advice({}, { guaranteed: false, winChance: 0.8, expectedGuesses: 2.6 });
  assert.match(say.aboutBest(risky, after(4)), /chance of winning is 80%\.$/);
  assert.equal(
    say.aboutBest(risky, after(5)),
    "Its chance of being the answer is 60%. This is your last guess.",
  );
  const playsOn = advice({ pool: "answers" }, { guaranteed: false, winChance: null, expectedGuesses: 2.6 });
  for (const unsure of [risky, playsOn]) assert.doesNotMatch(say.aboutBest(unsure, after(4)), /on average/);
});

test("where a withheld or left-out word may fit, no word is the only one and nothing is proven", () => {
  const one = { count: 1, candidates: ["zinky"], chances: [1] };
  assert.equal(say.aboutBest(advice(one), after(1)), "It is the only word that we know to fit.");
  for (const [withheld, situation] of [
    [true, after(1)],
    [false, after(1, ["kinky"])],
  ]) {
    assert.equal(say.aboutBest(advice({ ...one, withheld }), situation), "We have no other word to suggest.");
    assert.deepEqual(say.aboutProof(advice({ pool: "all", withheld }), situation), {});
  }
  assert.equal(say.subline(advice({ ...one, withheld: true }), after(1)), "besides any that we withhold");
  assert.deepEqual(say.aboutProof(advice(), after(1)), {});
  assert.deepEqual(say.aboutProof(advice({ pool: "all", fellBack: true }), after(1)), {});
  assert.equal(say.aboutProof(advice({ pool: "answers", withheld: true }), after(1)).badge, "Proven");
});

test("when the words that fit cannot be named, no row is blamed", () => {
  for (const [kind, reason] of [
    ["withheld", /we withhold it/],
    ["avoided", /you left out/],
  ]) {
    const none = advice({ count: 0, conflict: { kind, rows: [0] } });
    assert.equal(say.headline(none, after(1)), "No word to suggest");
    assert.match(say.subline(none, after(1)), reason);
    assert.deepEqual(say.rowsAtFault(none, after(1)), []);
  }
});

test("an idea, or the everyday word, is set beside the best", () => {
  const scored = (idea) => say.aboutIdea(advice({ considered: { ...IDEA, ...idea } }), after(1));
  assert.equal(
    scored({}),
    "MOUND could be the answer. It is as good as ROUND. It should leave about 1.5 of the 3 words.",
  );
  assert.match(scored({ expectedGuesses: 2.5 }), /takes 0\.25 more guesses than ROUND/);
  assert.match(scored({ expectedGuesses: 2.2 }), /takes 0\.05 fewer/);
  assert.match(scored({ expectedGuesses: 3, winChance: 0.75 }), /winning is 75%, against 100% with ROUND/);
  const probe = advice(
    { considered: { ...IDEA, isCandidate: false, expectedGuesses: 5 } },
    { winChance: null },
  );
  assert.match(say.aboutIdea(probe, after(5)), /As a last guess it cannot win\.$/);
  assert.match(scored({ listed: false }), /your game may refuse it/);
  assert.equal(scored({ legal: false }), "Hard mode does not allow MOUND.");
  assert.equal(
    say.aboutEveryday(advice({ considered: { ...IDEA, expectedGuesses: 2.27 } }), after(1)),
    "Our everyday advice for any game is MOUND. On average it takes 0.02 more guesses than ROUND.",
  );
});
