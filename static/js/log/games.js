// The log of games, as pure functions. docs/playing.md describes the format.
import { TRIES, USUAL_LENGTH } from "../core/site.js";

/**
 * Times are ISO, in UTC, by the server's clock.
 * @typedef {object} Game
 * @property {string} id  `daily:<date>` for a day's word, whenever it is played; otherwise random.
 * @property {"daily" | "archive" | "practice" | "challenge"} kind
 * @property {string[]} guesses
 * @property {string[]} feedback  One string of g, y and x for each guess.
 * @property {boolean} hardMode
 * @property {string} updatedAt
 * @property {string | null} finishedAt
 * @property {number} [wordId]
 * @property {string} [challenge]
 * @property {number} [index]  Which word of a set, from 0. Only a set's games have this and the next two.
 * @property {number} [length]
 * @property {boolean} [checked]  Whether a bank checked the guesses.
 * @property {string} [date]
 * @property {number} [number]
 * @property {string | null} [hint]
 * @property {string} [word]
 * @property {string | null} [meaning]
 * @property {number | null} [difficulty]
 * @property {number | null} [harderThan]
 * @property {Replay[]} [replays]
 */
/**
 * @typedef {{solver: string, solved: boolean, steps: {guess: string, feedback: string[], wordsLeft:
 * number}[]}} Replay
 */

const WIN = /^g+$/;
const DAY_MS = 86_400_000;
// Replays outweigh the rest of a game several times, and can be fetched again.
const GAMES_WITH_REPLAYS = 30;
const GAMES_WITH_MEANINGS = 100;

/** @param {Game} game */
export const isWon = (game) => WIN.test(game.feedback.at(-1));
/** @param {Game} game */
export const isFinished = (game) => isWon(game) || game.guesses.length === TRIES;
/** @param {Game} game */
export const isBegun = (game) => game.guesses.length > 0;
/** @param {{feedback: string[], hardMode?: boolean}} game */
export const scoreOf = (game) =>
  `${isWon(game) ? game.feedback.length : "X"}/${TRIES}${game.hardMode ? "*" : ""}`;
/** @param {string} date */
export const idOfDay = (date) => `daily:${date}`;
/** @param {string} date @param {number} days */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
/** What names a game's word to the API. @param {Game} game */
export const subjectOf = ({ wordId, challenge, index }) =>
  challenge ? { challenge, ...(index >= 0 && { index }) } : { wordId };

/** A log's code is its bank's, or this. @param {string} language */
export const setsCode = (language) => `${language}-sets`;

/** @param {string} code  The log's. @param {Game} game @returns {number} */
export const lengthOf = (code, game) =>
  code.endsWith("-sets") ? game?.length : Number(code.split("-")[1] ?? USUAL_LENGTH);

/** What opens a stored game, after its bank's prefix or, for a challenge, its language's. @param {Game} game */
export function queryOf({ id, date, challenge, index }) {
  if (challenge) return `challenge?c=${challenge}${index >= 0 ? `&word=${index + 1}` : ""}`;
  return date ? `?date=${date}` : `?practice=${encodeURIComponent(id)}`;
}

/**
 * Whether one record of a game replaces another: the earliest finish wins.
 * @param {Game} game @param {Game} [other]
 */
export function supersedes(game, other) {
  if (!other) return true;
  if (isFinished(game) !== isFinished(other)) return isFinished(game);
  if (game.finishedAt !== other.finishedAt) return game.finishedAt < other.finishedAt;
  if (game.guesses.length !== other.guesses.length) return game.guesses.length > other.guesses.length;
  return game.updatedAt > other.updatedAt;
}

/** One record for each key, the last played at the end. @param {Game[]} games @param {(game: Game) => string} keyOf */
function oneForEach(games, keyOf) {
  const kept = new Map();
  for (const game of games) if (supersedes(game, kept.get(keyOf(game)))) kept.set(keyOf(game), game);
  return [...kept.values()].sort((a, b) => (a.updatedAt > b.updatedAt) - (a.updatedAt < b.updatedAt));
}

/** @param {...Game[]} logs @returns {Game[]} */
export const merge = (...logs) => oneForEach(logs.flat(), ({ id }) => id);

/** The same on every device, which a challenge's id is not. @param {Game} game */
export const puzzleOf = ({ id, challenge, index = "" }) => (challenge ? `${challenge} ${index}` : id);

/** The games that count: a log may hold one challenge under two ids. @param {Game[]} games @returns {Game[]} */
export const distinct = (games) => oneForEach(games, puzzleOf);

/** @param {keyof Game} field @param {Game} game */
const without = (field, { [field]: _, ...game }) => game;

/** Drop old replays and meanings, and old boards that were never touched. @param {Game[]} games @returns {Game[]} */
export function trim(games) {
  const old = Math.max(0, games.length - GAMES_WITH_REPLAYS);
  const slim = games.slice(0, old).filter(isBegun);
  const kept = [...slim.map((game) => without("replays", game)), ...games.slice(old)];
  return kept.map((game, place) =>
    place < kept.length - GAMES_WITH_MEANINGS ? without("meaning", game) : game,
  );
}

/** @param {any} value */
const isText = (value) => typeof value === "string";
/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @param {any} value */
const isTime = (value) => isText(value) && new Date(value).toJSON() === value;
/** @param {any} value @param {(item: any, index: number) => boolean} isItem */
const isList = (value, isItem) => Array.isArray(value) && value.every(isItem);
/** @param {any} value @param {number} most */
const isFigure = (value, most) =>
  (value ?? null) === null || (Number.isFinite(value) && value >= 0 && value <= most);
/** @param {any} step */
const isStep = (step) => isText(step?.guess) && isList(step.feedback, isText) && isCount(step.wordsLeft);

/** @param {any} game */
function namesItsWord({ id, kind, date, number, wordId, challenge }) {
  if (kind === "challenge") return isText(challenge) && !id.startsWith("daily:");
  if (!isCount(wordId) || challenge !== undefined) return false;
  if (kind === "practice") return !id.startsWith("daily:");
  const isDay = isTime(`${date}T00:00:00.000Z`) && id === idOfDay(date) && isCount(number);
  return isDay && ["daily", "archive"].includes(kind);
}

/** Whether something read from storage or an import is a whole game. @param {string} code  Its log's. @param {any} game */
export function isGameOf(code, game) {
  const length = lengthOf(code, game);
  const isWord = (value) => isText(value) && [...value].length === length;
  return (
    isText(game?.id) &&
    (code.endsWith("-sets") ? game.kind === "challenge" && isCount(game.index) : game.index === undefined) &&
    namesItsWord(game) &&
    isList(game.guesses, isWord) &&
    isList(game.feedback, (marks) => isWord(marks) && /^[gyx]+$/.test(marks)) &&
    game.guesses.length === game.feedback.length &&
    game.guesses.length <= TRIES &&
    !game.feedback.slice(0, -1).some((marks) => WIN.test(marks)) &&
    typeof game.hardMode === "boolean" &&
    isTime(game.updatedAt) &&
    (isFinished(game) ? isTime(game.finishedAt) && isWord(game.word) : game.finishedAt === null) &&
    isText(game.hint ?? "") &&
    isText(game.meaning ?? "") &&
    isFigure(game.difficulty, 10) &&
    isFigure(game.harderThan, 1) &&
    isList(game.replays ?? [], (replay) => isText(replay?.solver) && isList(replay.steps, isStep))
  );
}
