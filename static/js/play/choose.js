// Which game an address means.
import { ApiError, get, post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { site } from "../core/site.js";
import { now, today } from "../core/today.js";
import { addDays, distinct, idOfDay, isBegun, isFinished, setsCode } from "../log/games.js";
import { recentWordIds, skillMetric } from "../log/statistics.js";
import { log, logOf } from "../log/store.js";

/** @typedef {import("../log/games.js").Game} Game */
/** @typedef {import("../core/api.js").Options} Options */

// Phones reload a page at will, and that must not take away a game being played across midnight.
const STILL_PLAYING_MS = 60 * 60 * 1000;

/** Where this page's games go. */
export const playedLog = byId("challenge-set") ? logOf(setsCode(site.language)) : log;

// randomUUID needs HTTPS.
const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/**
 * Save a game with these changes, and return the log's record of it.
 * @param {Game} game @param {Partial<Game>} change
 */
export function update(game, change) {
  const updatedAt = new Date(Math.max(now(), Date.parse(game.updatedAt) + 1 || 0)).toISOString();
  playedLog.save([{ ...game, ...change, updatedAt }]);
  return playedLog.find(game.id) ?? game;
}

/** @param {Partial<Game>} fields */
export const begin = (fields) =>
  update({ id: randomId(), guesses: [], feedback: [], hardMode: false, finishedAt: null, ...fields }, {});

/** Yesterday's daily game, if it was left half played. */
export function unfinishedYesterday() {
  const game = log.find(idOfDay(addDays(today.date, -1)));
  return game?.kind === "daily" && isBegun(game) && !isFinished(game) ? game : null;
}

/** @param {string} date @param {Options} options */
const fetchDay = (date, options) =>
  get("daily", { date }, options).catch((error) => {
    if (error.code !== "invalid_request") throw error;
    const message = gettext("A date in an address is written like %(date)s.", { date: today.date });
    throw new ApiError(message, error.code, false);
  });

/** @param {string} date @param {Options} options */
async function gameOfDay(date, options) {
  const saved = log.find(idOfDay(date));
  if (saved && (isFinished(saved) || saved === unfinishedYesterday())) return saved;
  const kind = date === today.date ? "daily" : "archive";
  if (saved && isBegun(saved)) return saved.kind === kind ? saved : update(saved, { kind });
  const day = kind === "daily" ? today : await fetchDay(date, options);
  const fields = { id: idOfDay(day.date), kind, date: day.date, number: day.number, wordId: day.wordId };
  return saved ? update(saved, fields) : begin(fields);
}

/**
 * @param {string} wanted  A game's id, "new", or "" for the one under way.
 * @param {string | null} level @param {Options} options
 */
async function practiceGame(wanted, level, options) {
  const practice = log.games.filter((game) => game.kind === "practice");
  const saved = wanted
    ? practice.find(({ id }) => id === wanted)
    : practice.findLast((game) => !isFinished(game));
  if (saved) return saved;
  const wish = {
    skillMetric: skillMetric(log.games),
    exclude: recentWordIds(log.games),
    level: ["easy", "hard"].includes(level) ? level : undefined,
  };
  const { wordId } = await post("play-again", wish, options);
  return begin({ kind: "practice", wordId });
}

/** The word of a shared practice game. @param {string} word  Its id. @param {Options} options */
async function sharedGame(word, options) {
  const wordId = /^\d{1,9}$/.test(word) ? Number(word) : -1;
  const saved = log.games.findLast((game) => game.kind === "practice" && game.wordId === wordId);
  if (saved) return saved;
  // An unknown id is refused here, before it is saved as a game that could never end.
  await get("validate/a", { wordId }, options);
  return begin({ kind: "practice", wordId });
}

/**
 * @param {URLSearchParams} query
 * @param {string | undefined} challenge  The page's token. @param {Options} options @returns {Promise<Game>}
 */
export async function chooseGame(query, challenge, options) {
  log.refresh();
  if (challenge) {
    const saved = distinct(log.games).find((game) => game.challenge === challenge);
    return saved ?? begin({ kind: "challenge", challenge });
  }
  if (query.has("practice") && query.has("word")) return sharedGame(query.get("word"), options);
  if (query.has("practice")) return practiceGame(query.get("practice"), query.get("level"), options);
  if (query.has("date")) return gameOfDay(query.get("date"), options);
  const yesterday = unfinishedYesterday();
  const movedOn = log.find(idOfDay(today.date));
  const stillPlaying = yesterday && !movedOn && now() - Date.parse(yesterday.updatedAt) < STILL_PLAYING_MS;
  return stillPlaying ? yesterday : gameOfDay(today.date, options);
}
