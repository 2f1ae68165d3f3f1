// Everything here is derived from the log, as pure functions.
import { TRIES } from "../core/site.js";
import { addDays, distinct, isFinished, isWon } from "./games.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {"daily" | "practice"} Group */

const FIRST_SKILL = 3;
const MOST_EXCLUDED = 200;
const STREAK_WORTH_KEEPING = 7;

/** Archive and challenge games count as practice. @param {Game} game @returns {Group} */
export const groupOf = (game) => (game.kind === "daily" ? "daily" : "practice");

/**
 * A daily streak is won on days running, and lives while today or yesterday is won; a practice one is wins
 * in a row.
 * @param {Game[]} log @param {Group} group @param {string | null} today  Null if the server could not say.
 */
export function statistics(log, group, today) {
  const daily = group === "daily";
  const order = daily ? "date" : "finishedAt";
  const games = distinct(log)
    .filter((game) => isFinished(game) && groupOf(game) === group)
    .sort((a, b) => Date.parse(a[order]) - Date.parse(b[order]));
  const winsByTries = Array(TRIES).fill(0);
  let streak = 0;
  let bestStreak = 0;
  let last = null;
  for (const game of games) {
    if (daily && last?.date !== addDays(game.date, -1)) streak = 0;
    streak = isWon(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (isWon(game)) winsByTries[game.guesses.length - 1] += 1;
    last = game;
  }
  if (daily && today && last?.date < addDays(today, -1)) streak = 0;
  const winRate = games.length ? games.filter(isWon).length / games.length : 0;
  return { played: games.length, winRate, streak, bestStreak, winsByTries, last };
}

/**
 * Whether a week of the standing streak is in no export.
 * @param {Game[]} log @param {string} today @param {string} exportedAt  "" if never.
 */
export function needsBackup(log, today, exportedAt) {
  const since = log.filter((game) => game.finishedAt > exportedAt);
  return statistics(since, "daily", today).streak >= STREAK_WORTH_KEEPING;
}

/** The mean difficulty of the words played, within the range that the API takes. @param {Game[]} log */
export function skillMetric(log) {
  const known = log.map((game) => game.difficulty).filter(Number.isFinite);
  return known.length ? Math.max(1, known.reduce((sum, value) => sum + value) / known.length) : FIRST_SKILL;
}

/** @param {Game[]} log */
export function recentWordIds(log) {
  const newestFirst = log.map((game) => game.wordId).filter(Number.isInteger);
  return [...new Set(newestFirst.reverse())].slice(0, MOST_EXCLUDED);
}
