import { wordTiles } from "../board/tiles.js";
import { byId, element } from "../core/dom.js";
import { formatNumber, formatPercent, gettext, ngettext } from "../core/i18n.js";
import { scoreOf } from "../log/games.js";

/** @typedef {import("../log/games.js").Game} Game */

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

/** @param {Game} game */
export const hasOptimal = ({ replays = [] }) => replays.some(({ solver }) => solver === "optimal");

/** @param {{wordsLeft?: number}[]} steps */
const rises = (steps) => steps.some(({ wordsLeft }, row) => wordsLeft > steps[row - 1]?.wordsLeft);

/** Fill the template's cards: the player's, then each solver's. @param {Game} game @param {number[]} wordsLeft  The player's. */
export function renderReplays(game, wordsLeft) {
  const { replays = [] } = game;
  const own = game.guesses.map((guess, row) => ({
    guess,
    feedback: game.feedback[row],
    wordsLeft: wordsLeft[row],
  }));
  const played = new Map([["player", { score: scoreOf(game), steps: own }]]);
  for (const { solver, steps } of replays) {
    played.set(solver, {
      score: scoreOf({ feedback: steps.map(({ feedback }) => feedback.join("")) }),
      steps,
    });
  }
  for (const card of byId("replay-cards").children) {
    const { score = "", steps = [] } = played.get(card.dataset.solver) ?? {};
    card.hidden = !score;
    card.querySelector("h3 span").textContent = score;
    card.querySelector("ol").replaceChildren(...steps.map(stepRow));
  }
  byId("replay-cards").style.setProperty("--length", game.feedback[0].length);
  byId("replays").hidden = !replays.length;
  byId("optimal-waits").hidden = hasOptimal(game);
  byId("replays-not-hard").hidden = !game.hardMode;
  byId("replays-rise").hidden = ![...played.values()].some(({ steps }) => rises(steps));
  byId("replays-own-count").hidden = !(game.kind === "challenge" && wordsLeft.length);
}

/** @param {Game} game */
export function describeDifficulty({ difficulty, harderThan }) {
  if (!Number.isFinite(harderThan))
    return gettext("Difficulty %(mean)s", { mean: formatNumber(difficulty, 2) });
  if (harderThan < 0.01) return gettext("One of the easiest words");
  return gettext("Harder than %(share)s of words", { share: formatPercent(Math.min(harderThan, 0.99)) });
}
