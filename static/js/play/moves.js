// A guess, and what its reply does to a game, as pure functions.
import { subjectOf } from "../log/games.js";

/** @typedef {import("../log/games.js").Game} Game */

/** The body of the request for a guess. @param {Game} game @param {string} guess */
export function guessRequest(game, guess) {
  const { hardMode, guesses: history } = game;
  return { ...subjectOf(game), guess, tryNo: history.length + 1, ...(hardMode && { hardMode, history }) };
}

/** What the server tells about a word once its game is over. @param {any} reply @returns {Partial<Game>} */
export const revealed = ({ word, meaning = null, difficulty = null, harderThan = null, replays = [] }) => ({
  word,
  meaning,
  difficulty,
  harderThan,
  replays,
});

/**
 * @param {Game} game
 * @param {string} guess @param {any} reply @param {number} time @returns {Partial<Game>}
 */
export function outcome(game, guess, reply, time) {
  return {
    guesses: [...game.guesses, guess],
    feedback: [...game.feedback, reply.feedback.join("")],
    ...(reply.hint && { hint: reply.hint }),
    ...(reply.status !== "playing" && { ...revealed(reply), finishedAt: new Date(time).toISOString() }),
  };
}
