import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { needsBackup, recentWordIds, skillMetric, statistics } from "../../static/js/log/statistics.js";
import { begun, challenge, daily, finished, LOST } from "./games.js";

function figures(log, group, day) {
  const { played, winRate, streak, bestStreak } = statistics(log, group, `2026-02-${day}`);
  return [played, winRate, streak, bestStreak];
}

test("a daily streak counts days running, and other games leave it alone", () => {
  const log = [daily(12, 1), daily(10, 1), daily(11, 1)];
  assert.deepEqual(figures(log, "daily", 12), [3, 1, 3, 3]);
  log.push(
    finished(LOST, { finishedAt: "2026-02-12T18:00:00.000Z" }),
    daily(9, 1, { kind: "archive", finishedAt: "2026-02-12T19:00:00.000Z" }),
    challenge("a", 1, { finishedAt: "2026-02-12T20:00:00.000Z" }),
  );
  assert.deepEqual(figures(log, "practice", 12), [3, 2 / 3, 2, 2]);
  assert.deepEqual(figures(log, "daily", 12), [3, 1, 3, 3]);
  assert.deepEqual(figures(log, "daily", 13), [3, 1, 3, 3]);
  assert.deepEqual(figures(log, "daily", 14), [3, 1, 0, 3]);
  log.push(daily(13, 1, { kind: "archive" }), daily(14, 1));
  assert.deepEqual(figures(log, "daily", 14), [4, 1, 1, 3]);
  log.push(daily(15, LOST));
  assert.deepEqual(figures(log, "daily", 15), [5, 0.8, 0, 3]);
});

test("wins are counted by try, and an unfinished game not at all", () => {
  const log = [daily(1, 4), daily(2, 4), daily(3, 3), daily(4, LOST), begun(daily(5, 4), 2)];
  const { played, winsByTries } = statistics(log, "daily", null);
  assert.deepEqual([played, winsByTries], [4, [0, 0, 1, 2, 0, 0]]);
});

test("a challenge that a log holds twice counts once, by its first finish", () => {
  const log = [challenge("here", 2, { finishedAt: "2026-02-11T00:00:00.000Z" }), challenge("there", 4)];
  assert.deepEqual(statistics(log, "practice", null).winsByTries, [0, 0, 0, 1, 0, 0]);
});

test("a backup is due when a week of the standing streak is in no export", () => {
  const run = (days) => Array.from({ length: days }, (_, day) => daily(day + 1, 3));
  assert.equal(needsBackup(run(6), "2026-02-06", ""), false);
  assert.equal(needsBackup(run(7), "2026-02-07", ""), true);
  assert.equal(needsBackup(run(7), "2026-02-09", ""), false);
  assert.equal(needsBackup(run(13), "2026-02-13", "2026-02-07T18:00:00.000Z"), false);
  assert.equal(needsBackup(run(14), "2026-02-14", "2026-02-07T18:00:00.000Z"), true);
});

test("skill is the mean difficulty, and the last 200 words are recent", () => {
  assert.equal(skillMetric([]), 3);
  assert.equal(skillMetric([3, null, 4.5].map((difficulty) => finished(1, { difficulty }))), 3.75);
  const log = Array.from({ length: 250 }, (_, wordId) => finished(1, { wordId }));
  const recent = recentWordIds([...log, challenge("a", 1), log[100]]);
  assert.deepEqual([recent.length, recent[0], recent[1], recent.at(-1)], [200, 100, 249, 50]);
});
