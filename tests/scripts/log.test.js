import "./page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addDays, merge, trim } from "../../static/js/log/games.js";
import { begun, challenge, daily, finished, LOST, sample } from "./games.js";

const KEY = "wordle-state-en";
const STATE = sample("state-v1.json").trim();

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
};
globalThis.addEventListener = () => {};
const { Log } = await import("../../static/js/log/store.js");

beforeEach(() => stored.clear());

function opened(text) {
  stored.set(KEY, text);
  return new Log("en");
}

test("of two records of a game: the finished, the first finished, the longer, then the later", () => {
  const later = "2026-02-11T00:00:00.000Z";
  const game = daily(10, 4);
  for (const [kept, dropped] of [
    [game, begun({ ...game, updatedAt: later }, 3)],
    [game, daily(10, 2, { finishedAt: later })],
    [begun(game, 2), begun({ ...game, updatedAt: later }, 1)],
    [begun({ ...game, updatedAt: later }, 1), begun(game, 1)],
  ]) {
    assert.deepEqual([merge([kept], [dropped]), merge([dropped], [kept])], [[kept], [kept]]);
  }
});

test("all but the latest thirty games give up their replays, and go if never begun", () => {
  const games = Array.from({ length: 41 }, (_, id) => finished(1, { id: String(id), replays: [] }));
  const kept = trim([begun(finished(1), 0), ...games]);
  assert.deepEqual(
    kept.map((game) => "replays" in game),
    [...Array(11).fill(false), ...Array(30).fill(true)],
  );
});

test("a log of version 1 opens whole, and is written back unchanged", () => {
  const log = opened(STATE);
  log.save();
  assert.deepEqual([...stored], [[KEY, STATE]]);
  assert.deepEqual([log.games.length, log.setAside, log.unsaved], [6, false, false]);
});

for (const text of ["{oops", "null", '{"version": 1, "games": [null, {"id": 5}]}']) {
  test(`${text} is set aside, and never over an earlier copy`, () => {
    const log = opened(text);
    log.save([finished(1)]);
    assert.deepEqual([log.setAside, log.unsaved, new Log("en").games], [true, false, [finished(1)]]);
    opened("[");
    assert.deepEqual([stored.get(`${KEY}-unreadable-1`), stored.get(`${KEY}-unreadable-2`)], [text, "["]);
  });
}

test("one damaged game does not take the rest with it", () => {
  const state = JSON.parse(STATE);
  state.games[0].feedback = ["ggg"];
  opened(JSON.stringify(state));
  assert.deepEqual(JSON.parse(stored.get(KEY)).games, state.games.slice(1));
});

test("a newer version's log is not touched, and the game goes on unsaved", () => {
  const newer = '{"version": 2, "log": []}';
  const log = opened(newer);
  log.save([finished(1)]);
  assert.deepEqual([[...stored], log.games, log.unsaved], [[[KEY, newer]], [finished(1)], true]);
});

/** Ten years of days, in a bank of that length. */
const decade = (length) =>
  Array.from({ length: 3653 }, (_, number) => {
    const date = addDays("2026-01-01", number);
    const finishedAt = `${date}T17:03:12.345Z`;
    const game = finished([3, 4, 4, 5, 4, 3, 4, LOST][number % 8], {
      finishedAt,
      date,
      number,
      wordId: number,
    });
    const sized = (text) => text.padEnd(length, text).slice(0, length);
    return {
      ...game,
      id: `daily:${date}`,
      kind: number % 9 ? "daily" : "archive",
      hardMode: number % 2 === 0,
      guesses: game.guesses.map(sized),
      feedback: game.feedback.map(sized),
      word: sized(game.word),
      difficulty: number % 5 ? 3.75 : null,
      harderThan: number % 7 ? 0.625 : 0,
    };
  });

test("ten years in each of four lengths come back whole, from 5 MB of UTF-16", () => {
  for (const [code, length] of Object.entries({ en: 5, "en-4": 4, "en-6": 6, "en-7": 7 })) {
    new Log(code).save(decade(length));
    assert.deepEqual(new Log(code).games, decade(length));
  }
  assert.deepEqual([...stored.keys()], [KEY, ...[4, 6, 7].map((length) => `fivefold-games-en-${length}`)]);
  assert.ok(2 * [...stored.values()].join("").length < 4_500_000);
});

test("a set's token is stored once, and a damaged line costs only its own game", () => {
  const words = [0, 1].map((index) => challenge(`word${index}`, 2, { index, length: 5, checked: true }));
  new Log("en-sets").save(words);
  assert.equal(stored.get("fivefold-games-en-sets").split('"token"').length, 2);
  assert.deepEqual(new Log("en-sets").games, JSON.parse(JSON.stringify(words)));

  new Log("en-6").save(decade(6).slice(0, 2));
  stored.set("fivefold-games-en-6", stored.get("fivefold-games-en-6").replace(/2026-01-01[^"]*/, "oops"));
  const log = new Log("en-6");
  assert.deepEqual([log.games, log.setAside], [decade(6).slice(1, 2), true]);
});
