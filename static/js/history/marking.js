// Asking the server for a game's marks and an opener's rank.
import { get, post } from "../core/api.js";
import { bankOf, site } from "../core/site.js";
import { Marks, nameOf } from "./marks.js";

/** @typedef {import("./figures.js").Game} Game */
/** @typedef {import("../core/api.js").Options} Options */

export const marks = new Marks(site.language);

/** The bank that can judge a word. A set's words may have none. @param {string} word */
export const bankFor = (word) => bankOf([...word].length);

/** Skill and luck, once they are worked out. @param {Game} game */
export const marksOf = (game) => marks.games.get(nameOf(game));

/** As the game's own review does it, but by the word, which outlasts a link. @param {Game} game @param {Options} options */
export async function mark(game, options) {
  const { word: answer, guesses, hardMode, kind } = game;
  const question = { answer, guesses, hardMode, pool: kind === "challenge" ? "weighted" : "answers" };
  const { skill, luck } = await post("review", question, { ...options, prefix: bankFor(answer).prefix });
  marks.keep("games", nameOf(game), [skill, luck]);
}

/** @param {string} word @param {Options} options */
export async function rank(word, options) {
  const reply = await get(`openers/${encodeURIComponent(word)}`, null, {
    ...options,
    prefix: bankFor(word).prefix,
  });
  marks.keep("openers", word, [reply.rank, reply.ranked]);
}
