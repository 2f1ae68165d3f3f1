import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../static/js/analysis/pace.js";
import {
  hardest,
  lengthToChart,
  mean,
  newestFirst,
  openersOf,
  optimalTries,
  runsOf,
  shareWon,
  ticksFor,
  triesOf,
} from "../../static/js/history/figures.js";
import { Marks, nameOf } from "../../static/js/history/marks.js";
import { begun, daily, finished, LOST, sample } from "./games.js";

const KEY = "fivefold-marks-en";

/** A fresh `localStorage`, and what it holds. */
function storage(text) {
  const held = new Map(text ? [[KEY, text]] : []);
  globalThis.localStorage = { getItem: (key) => held.get(key) ?? null, setItem: held.set.bind(held) };
  return held;
}

test("a loss counts as it does in the difficulty that the server sends", () => {
  assert.deepEqual(
    [1, 6, LOST].map((tries) => triesOf(finished(tries))),
    [1, 6, 10],
  );
  const replayed = JSON.parse(sample("state-v1.json")).games.filter((game) => game.replays?.length);
  assert.ok(replayed.length);
  for (const { replays, difficulty } of replayed) {
    const tries = (replay) => optimalTries({ replays: [{ ...replay, solver: "optimal" }] });
    assert.equal(mean(replays.slice(0, 4), tries), difficulty);
  }
  assert.equal(optimalTries({ replays: [{ solver: "optimal", solved: false, steps: [] }] }), 10);
  assert.equal(optimalTries(finished(3)), null);
});

test("a mean passes over missing figures, but not zeros", () => {
  assert.equal(
    mean([0, null, 9, undefined], (figure) => figure),
    4.5,
  );
  assert.equal(
    mean([null], (figure) => figure),
    null,
  );
});

test("games go by when they ended, and untouched boards are left out", () => {
  const reopened = daily(1, 3, { updatedAt: "2026-03-01T00:00:00.000Z" });
  const games = [reopened, daily(3, 4), begun(daily(2, 4), 1), begun(daily(4, 4), 0)];
  const listed = newestFirst(games.map((game) => ({ ...game, length: 5, address: game.date })));
  assert.deepEqual(
    listed.map(({ address }) => address),
    ["2026-02-03", "2026-02-02", "2026-02-01"],
  );
});

test("one length is charted: the page's own, or else the most played", () => {
  const games = [4, 6, 6].map((length) => finished(3, { length }));
  games.push(begun(finished(3, { length: 5 }), 1));
  assert.deepEqual(
    [4, 5].map((length) => lengthToChart(games, length)),
    [4, 6],
  );
  assert.equal(lengthToChart([], 7), 7);
});

test("runs hold every game once, oldest first, and need fifteen games", () => {
  const countdown = (length) => Array.from({ length }, (_, at) => length - at);
  assert.deepEqual(runsOf(countdown(14)), []);
  for (const [count, expected] of [
    [15, 3],
    [19, 3],
    [40, 8],
    [3650, 12],
  ]) {
    const runs = runsOf(countdown(count));
    const sizes = runs.map((run) => run.length);
    assert.equal(runs.length, expected);
    assert.deepEqual(runs.flat(), countdown(count).reverse());
    assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1);
  }
});

test("openers are told by use, with their wins and guesses", () => {
  const told = openersOf([1, 2, LOST, 3, 5].map((tries) => finished(tries))).map(({ word, games }) => [
    word,
    games.length,
    shareWon(games),
    mean(games, triesOf),
  ]);
  assert.deepEqual(told, [
    ["crane", 4, 0.75, 5],
    ["abbey", 1, 1, 1],
  ]);
});

test("the hardest words come once each, by tries and then by the gap to the solvers", () => {
  const games = [
    [3, "quick", 2],
    [5, "vexed", 5],
    [5, "plain", 3],
    [4, "jazzy", 6],
    [LOST, "jazzy", 6],
  ].map(([tries, word, difficulty]) => finished(tries, { word, difficulty }));
  const told = (most) => hardest(games, most).map((game) => `${game.word} ${triesOf(game)}`);
  assert.deepEqual(told(5), ["jazzy 10", "plain 5", "vexed 5"]);
  assert.deepEqual(told(1), ["jazzy 10"]);
});

test("an axis takes in every figure, even when all are the same", () => {
  assert.deepEqual(ticksFor([3.6, 4.9]), [3.5, 4, 4.5, 5]);
  assert.deepEqual(ticksFor([4, 4]), [4, 4.5]);
  assert.deepEqual(ticksFor([0, 99]), [0, 20, 40, 60, 80, 100]);
});

test("no minute holds more requests than the limit leaves room for", () => {
  const pace = new Pace();
  const sent = [0];
  for (let count = 1; count < 400; count += 1) {
    const now = sent.at(-1) + (count === 200 ? 30_000 : 0);
    sent.push(now + pace.delay(now));
    pace.count(sent.at(-1));
  }
  assert.equal(sent[20], 0);
  const inAMinute = sent
    .slice(1)
    .map((start) => sent.slice(1).filter((at) => at >= start && at < start + 60_000).length);
  assert.ok(Math.max(...inAMinute) <= 106);
});

test("two tabs keep each other's marks", () => {
  storage();
  const [first, second] = [new Marks("en"), new Marks("en")];
  first.keep("games", "one", [99, null]);
  second.keep("openers", "crane", [30, 12000]);
  first.keep("games", "two", [0, 50]);
  const { games, openers } = new Marks("en");
  assert.deepEqual(Object.fromEntries(games), { one: [99, null], two: [0, 50] });
  assert.deepEqual(openers.get("crane"), [30, 12000]);
});

test("damaged marks are dropped, and a newer version's are left alone", () => {
  for (const text of ["{", "null", "7", '{"version":1,"games":{"a":[1],"b":"xx","c":["1",2]},"openers":5}']) {
    storage(text);
    new Marks("en").keep("games", "one", [1, 2]);
    assert.deepEqual([...new Marks("en").games], [["one", [1, 2]]]);
  }
  const held = storage('{"version":2}');
  const marks = new Marks("en");
  marks.keep("games", "one", [1, 2]);
  assert.deepEqual([held.get(KEY), marks.unsaved], ['{"version":2}', true]);
});

test("without storage, marks last as long as the page", () => {
  for (const failing of ["getItem", "setItem"]) {
    storage();
    localStorage[failing] = () => assert.fail("refused");
    const marks = new Marks("en");
    marks.keep("games", "one", [1, 2]);
    assert.deepEqual([marks.games.get("one"), marks.unsaved], [[1, 2], true]);
  }
});

test("ten years of marks take under 100,000 characters", () => {
  const held = storage();
  const marks = new Marks("en");
  for (let day = 0; day < 3650; day += 1) {
    const finishedAt = new Date(Date.UTC(2026, 0, day)).toISOString();
    marks.games.set(nameOf({ finishedAt, word: "abridge" }), [99, 99]);
  }
  marks.keep("openers", "crane", [30, 12000]);
  assert.equal(new Marks("en").games.size, 3650);
  assert.ok(held.get(KEY).length < 100_000);
});
