// The arithmetic of the history page, as pure functions.
import { site } from "../core/site.js";
import { isBegun, isFinished, isWon } from "../log/games.js";

/** @typedef {import("../log/games.js").Game & {length: number, address: string}} Game */

// As in a word's difficulty, or the player's line and the solvers' could not be compared.
const TRIES_FOR_A_LOSS = site.triesForALoss;
const FEWEST_IN_A_RUN = 5;
const FEWEST_RUNS = 3;
const MOST_RUNS = 12;
const FEWEST_TRIES_FOR_A_HARD_WORD = 4;

export const FEWEST_FOR_A_TREND = FEWEST_RUNS * FEWEST_IN_A_RUN;

/** @param {Game} game */
export const playedAt = (game) => game.finishedAt ?? game.updatedAt;
/** @param {Game} game  A finished one. */
export const triesOf = (game) => (isWon(game) ? game.guesses.length : TRIES_FOR_A_LOSS);
/** @param {Game[]} games  Finished ones. */
export const shareWon = (games) => games.filter(isWon).length / games.length;

/**
 * Of those items that have the figure; null if none has.
 * @template Item
 * @param {Item[]} items @param {(item: Item) => number | null | undefined} figureOf
 */
export function mean(items, figureOf) {
  const known = items.map(figureOf).filter(Number.isFinite);
  return known.length ? known.reduce((sum, figure) => sum + figure) / known.length : null;
}

/** `Map.groupBy`, which Node.js 20 lacks. @template Key @param {Game[]} games @param {(game: Game) => Key} keyOf */
function groupBy(games, keyOf) {
  /** @type {Map<Key, Game[]>} */
  const groups = new Map(games.map((game) => [keyOf(game), []]));
  for (const game of games) groups.get(keyOf(game)).push(game);
  return groups;
}

/** The games with a guess in them. @param {Game[]} games @returns {Game[]} */
export const newestFirst = (games) =>
  games
    .filter(isBegun)
    .sort((a, b) => (playedAt(a) > playedAt(b)) - (playedAt(a) < playedAt(b)))
    .reverse();

/** The one length to chart: `preferred` if it has a finished game, else the most played. @param {Game[]} games @param {number} preferred */
export function lengthToChart(games, preferred) {
  const byLength = groupBy(games.filter(isFinished), (game) => game.length);
  if (byLength.has(preferred) || !byLength.size) return preferred;
  return [...byLength].sort(([, a], [, b]) => b.length - a.length)[0][0];
}

/**
 * Consecutive runs, oldest first, whose sizes differ by one at most. Too few games for a trend give none.
 * @param {Game[]} games  Newest first. @returns {Game[][]}
 */
export function runsOf(games) {
  if (games.length < FEWEST_FOR_A_TREND) return [];
  const count = Math.min(MOST_RUNS, Math.floor(games.length / FEWEST_IN_A_RUN));
  const start = (run) => Math.floor((run * games.length) / count);
  const inOrder = games.toReversed();
  return Array.from({ length: count }, (_, run) => inOrder.slice(start(run), start(run + 1)));
}

/** The optimal solver's tries, if the game still keeps its replay. @param {Game} game */
export function optimalTries({ replays = [] }) {
  const replay = replays.find(({ solver }) => solver === "optimal");
  if (!replay) return null;
  return replay.solved ? replay.steps.length : TRIES_FOR_A_LOSS;
}

/** Each first guess with its games, the most used first, then the latest used. @param {Game[]} games  Newest first. */
export const openersOf = (games) =>
  [...groupBy(games, (game) => game.guesses[0])]
    .map(([word, opened]) => ({ word, games: opened }))
    .sort((a, b) => b.games.length - a.games.length);

/**
 * Each word's worst game, by tries and then by how much easier the solvers found it.
 * @param {Game[]} games  Finished ones. @param {number} most @returns {Game[]}
 */
export function hardest(games, most) {
  const forSolvers = (game) => game.difficulty ?? TRIES_FOR_A_LOSS;
  const worstFirst = games
    .filter((game) => triesOf(game) >= FEWEST_TRIES_FOR_A_HARD_WORD)
    .sort((a, b) => triesOf(b) - triesOf(a) || forSolvers(a) - forSolvers(b));
  return [...groupBy(worstFirst, (game) => game.word).values()].slice(0, most).map(([worst]) => worst);
}

/** At most six round values, evenly spaced, that take in all these. @param {number[]} values @returns {number[]} */
export function ticksFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const steps = (size) => Math.ceil(most / size) - Math.floor(least / size);
  const size = [0.5, 1, 2, 5, 10, 20].find((each) => steps(each) <= 5);
  const first = Math.floor(least / size);
  return Array.from({ length: Math.max(1, steps(size)) + 1 }, (_, step) => (first + step) * size);
}
