// Which game an address means.
import { get, post } from "../core/api.js";
import { now, today } from "../core/today.js";
import { addDays, idOfDay, isBegun, isFinished } from "../log/games.js";
import { recentWordIds, skillMetric } from "../log/statistics.js";
import { log } from "../log/store.js";

/** @typedef {import("../log/games.js").Game} Game */

// Phones reload a page at will, and that must not take away a game being played across midnight.
const STILL_PLAYING_MS = 60 * 60 * 1000;

// randomUUID needs HTTPS.
const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/**
 * Save a game with these changes, and return the log's record of it.
 * @param {Game} game @param {Partial<Game>} change
 */
export function update(game, change) {
  const updatedAt = new Date(Math.max(now(), Date.parse(game.updatedAt) + 1 || 0)).toISOString();
  log.save([{ ...game, ...change, updatedAt }]);
  return log.find(game.id) ?? game;
}

/** @param {Partial<Game>} fields */
const begin = (fields) =>
  update({ id: randomId(), guesses: [], feedback: [], hardMode: false, finishedAt: null, ...fields }, {});

/** Yesterday's daily game, if it was left half played. */
export function unfinishedYesterday() {
  const game = log.find(idOfDay(addDays(today.date, -1)));
  return game?.kind === "daily" && isBegun(game) && !isFinished(game) ? game : null;
}

/** @param {string} date */
async function gameOfDay(date) {
  const saved = log.find(idOfDay(date));
  if (saved && (isFinished(saved) || saved === unfinishedYesterday())) return saved;
  const kind = date === today.date ? "daily" : "archive";
  if (saved && isBegun(saved)) return saved.kind === kind ? saved : update(saved, { kind });
  const day = kind === "daily" ? today : await get("daily", { date });
  const fields = { id: idOfDay(day.date), kind, date: day.date, number: day.number, wordId: day.wordId };
  return saved ? update(saved, fields) : begin(fields);
}

/** @param {string} wanted  A game's id, "new", or "" for the one under way. @param {string | null} level */
async function practiceGame(wanted, level) {
  const practice = log.games.filter((game) => game.kind === "practice");
  const saved = wanted
    ? practice.find(({ id }) => id === wanted)
    : practice.findLast((game) => !isFinished(game));
  if (saved) return saved;
  const { wordId } = await post("play-again", {
    skillMetric: skillMetric(log.games),
    exclude: recentWordIds(log.games),
    level: ["easy", "hard"].includes(level) ? level : undefined,
  });
  return begin({ kind: "practice", wordId });
}

/**
 * @param {URLSearchParams} query
 * @param {string | undefined} challenge  The page's token. @returns {Promise<Game>}
 */
export async function chooseGame(query, challenge) {
  log.refresh();
  if (challenge) {
    return log.games.find((game) => game.challenge === challenge) ?? begin({ kind: "challenge", challenge });
  }
  if (query.has("practice")) return practiceGame(query.get("practice"), query.get("level"));
  if (query.has("date")) return gameOfDay(query.get("date"));
  const yesterday = unfinishedYesterday();
  const movedOn = log.find(idOfDay(today.date));
  const stillPlaying = yesterday && !movedOn && now() - Date.parse(yesterday.updatedAt) < STILL_PLAYING_MS;
  return stillPlaying ? yesterday : gameOfDay(today.date);
}
