import { wordTiles } from "../board/tiles.js";
import { element } from "../core/dom.js";
import { formatNumber, formatPercent, gettext, ngettext, pgettext } from "../core/i18n.js";
import { TRIES } from "../core/site.js";
import { scoreOf } from "./share-text.js";

/** @typedef {import("../log/games.js").Game} Game */

/** In the order shown: each solver's name and how it picks. */
const SOLVERS = {
  optimal: [pgettext("solver name", "Optimal"), gettext("Searches ahead for the shortest games")],
  entropy: [pgettext("solver name", "Entropy"), gettext("Asks for the most information")],
  greedy: [pgettext("solver name", "Greedy"), gettext("Leaves the fewest words")],
  frequency: [pgettext("solver name", "Frequency"), gettext("Plays the commonest letters")],
  "vowel-first": [pgettext("solver name", "Vowels first"), gettext("Tries new vowels first")],
};

/** @param {{guess: string, feedback: string | string[], wordsLeft?: number}} step */
function stepRow({ guess, feedback, wordsLeft }) {
  const row = element("li", {}, wordTiles(guess, feedback));
  if (wordsLeft) {
    const label = ngettext("%(count)s word left", "%(count)s words left", wordsLeft);
    const attributes = { class: "words-left", role: "img", "aria-label": label, title: label };
    row.append(element("span", attributes, formatNumber(wordsLeft)));
  }
  return row;
}

/**
 * @param {string} solver
 * @param {string[]} words  Name and note. @param {string} score @param {object[]} steps
 */
const card = (solver, [name, note], score, steps) =>
  element(
    "section",
    { class: "card replay", "data-solver": solver },
    element("h3", {}, name, " ", element("span", {}, score)),
    element("ol", {}, ...steps.map(stepRow)),
    element("p", { class: "note" }, note),
  );

/** The player's board, then each solver's. @param {Game} game @param {number[]} wordsLeft  The player's. */
export function replayCards(game, wordsLeft) {
  const own = game.guesses.map((guess, row) => ({
    guess,
    feedback: game.feedback[row],
    wordsLeft: wordsLeft[row],
  }));
  const solvers = Object.entries(SOLVERS).flatMap(([solver, words]) => {
    const replay = game.replays.find((played) => played.solver === solver);
    if (!replay) return [];
    return card(solver, words, `${replay.solved ? replay.steps.length : "X"}/${TRIES}`, replay.steps);
  });
  return [card("player", [pgettext("solver name", "You"), ""], scoreOf(game), own), ...solvers];
}

/** @param {Game} game */
export function describeDifficulty({ difficulty, harderThan }) {
  if (!Number.isFinite(harderThan))
    return gettext("Difficulty %(mean)s", { mean: formatNumber(difficulty, 2) });
  if (harderThan < 0.01) return gettext("One of the easiest words");
  return gettext("Harder than %(share)s of words", { share: formatPercent(Math.min(harderThan, 0.99)) });
}
