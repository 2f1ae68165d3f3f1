// What an import does to a log, and how to say so, as pure functions.
import { gettext, ngettext } from "../core/i18n.js";
import { display } from "../core/site.js";
import { distinct, isBegun, isFinished, puzzleOf, scoreOf } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

/** @param {Game} game */
const playOf = ({ kind, hardMode, guesses }) => String([kind, hardMode, guesses]);

/**
 * The games to save, how many of them end a game begun here, and the pairs
 * in which a game finished here stands against a different one.
 * @param {Game[]} log @param {Game[]} incoming
 * @returns {{added: Game[], ended: number, differing: {here: Game, there: Game}[]}}
 */
export function planImport(log, incoming) {
  const own = new Map(distinct(log).map((game) => [puzzleOf(game), game]));
  const plan = { added: [], ended: 0, differing: [] };
  for (const there of distinct(incoming)) {
    const here = own.get(puzzleOf(there));
    if (!here || !isFinished(here)) {
      plan.added.push({ ...there, id: (here ?? there).id });
      if (here && isBegun(here)) plan.ended += 1;
    } else if (playOf(here) !== playOf(there)) plan.differing.push({ here, there });
  }
  return plan;
}

/** @param {ReturnType<typeof planImport>[]} plans  One for each log. */
export function describeImport(plans) {
  const added = plans.flatMap((plan) => plan.added).length;
  const ended = plans.reduce((sum, plan) => sum + plan.ended, 0);
  const differing = plans.flatMap((plan) => plan.differing);
  const sentences = [
    added && ngettext("Added %(count)s game.", "Added %(count)s games.", added),
    ended &&
      ngettext("%(count)s had been left unfinished here.", "%(count)s had been left unfinished here.", ended),
    differing.length &&
      ngettext(
        "%(count)s game differs, and keeps this browser’s result.",
        "%(count)s games differ, and keep this browser’s results.",
        differing.length,
      ),
  ];
  return {
    summary: sentences.filter(Boolean).join(" ") || gettext("You already have all of those games."),
    differences: differing.map(({ here, there }) =>
      gettext("%(word)s: %(here)s here, %(there)s in the import", {
        word: display(here.word),
        here: scoreOf(here),
        there: scoreOf(there),
      }),
    ),
  };
}
