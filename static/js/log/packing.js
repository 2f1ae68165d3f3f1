// How logs other than the five-letter ones are written, so that years of them fit a browser's storage.
import { idOfDay } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

const MARKS = "xyg";

/** @param {string} marks */
const packMarks = (marks) => [...marks].reduce((sum, mark) => sum * 3 + MARKS.indexOf(mark), 0).toString(36);

/** @param {string} text @param {number} length */
const unpackMarks = (text, length) =>
  Number.parseInt(text, 36)
    .toString(3)
    .padStart(length, "0")
    .replace(/./g, (digit) => MARKS[digit]);

/** @param {Game} game */
const lineOf = ({ date, number, wordId, kind, hardMode, finishedAt, guesses, word, ...game }) =>
  [
    date,
    number,
    wordId,
    kind[0] + (hardMode ? "*" : ""),
    Date.parse(finishedAt).toString(36),
    game.difficulty,
    game.harderThan,
    guesses,
    game.feedback.map(packMarks),
    word === guesses.at(-1) ? "" : word,
  ].join(" ");

/** @param {string} line */
function gameOf(line) {
  const [date, number, wordId, mode = "", time, difficulty, harderThan, words = "", marks = "", word] =
    line.split(" ");
  const guesses = words.split(",");
  const finishedAt = new Date(Number.parseInt(time, 36)).toJSON();
  return {
    id: idOfDay(date),
    kind: { d: "daily", a: "archive" }[mode[0]],
    date,
    number: Number(number),
    wordId: Number(wordId),
    guesses,
    feedback: marks.split(",").map((text) => unpackMarks(text, [...guesses[0]].length)),
    hardMode: mode[1] === "*",
    finishedAt,
    updatedAt: finishedAt,
    word: word || guesses.at(-1),
    difficulty: difficulty ? Number(difficulty) : null,
    harderThan: harderThan ? Number(harderThan) : null,
  };
}

/** An old day's game becomes a line, and a set's long token is written once. @param {Game[]} games */
export function pack(games) {
  const tokens = [...new Set(games.flatMap((game) => game.challenge ?? []))];
  const packed = games.map((game) => {
    if (game.challenge) return { ...game, challenge: tokens.indexOf(game.challenge) };
    return game.date && game.finishedAt && !game.replays && !game.meaning ? lineOf(game) : game;
  });
  return { tokens, games: packed };
}

/** What it gives has yet to be checked. @param {any} stored @returns {any[]} */
export const unpack = ({ tokens, games }) =>
  games.map((game) => {
    if (typeof game === "string") return gameOf(game);
    return Number.isInteger(game?.challenge) ? { ...game, challenge: tokens[game.challenge] } : game;
  });
