// The four cards of progress, for finished games of one length.
import { bar, readings, table, wordText } from "../analysis/parts.js";
import { byId, element } from "../core/dom.js";
import { formatNumber, formatPercent, gettext, ngettext, pgettext } from "../core/i18n.js";
import { wiktionaryLink } from "../core/wiktionary.js";
import { formatFigure, renderTrend } from "./chart.js";
import {
  FEWEST_FOR_A_TREND,
  hardest,
  mean,
  openersOf,
  optimalTries,
  runsOf,
  shareWon,
  triesOf,
} from "./figures.js";
import { score } from "./list.js";
import { marks, marksOf } from "./marking.js";

/** @typedef {import("./figures.js").Game} Game */
/** @typedef {import("./chart.js").Series} Series */

const HARDEST_SHOWN = 5;

/**
 * Overall figures, then the trend or why there is none.
 * @param {"tries" | "marks"} name @param {Game[]} games @param {Series[]} series @param {number} decimals
 */
function renderCard(name, games, series, decimals) {
  const overall = series.map((each) => [each.name, formatFigure(mean(games, each.figureOf), decimals)]);
  byId(`${name}-figures`).replaceChildren(
    readings([...overall, [gettext("Games"), formatNumber(games.length)]]),
  );
  byId(`${name}-figures`).hidden = !games.length;
  renderTrend(byId(`${name}-trend`), runsOf(games), series, decimals);
  const missing = FEWEST_FOR_A_TREND - games.length;
  byId(`${name}-too-few`).hidden = missing <= 0 || !games.length;
  byId(`${name}-too-few`).textContent = ngettext(
    "Too few games for a trend: it needs %(count)s more.",
    "Too few games for a trend: it needs %(count)s more.",
    missing,
  );
}

/** @param {Game[]} games */
function renderOptimal(games) {
  const replayed = games.filter(optimalTries);
  byId("tries-optimal").hidden = !replayed.length;
  byId("tries-optimal").textContent = ngettext(
    "In the %(count)s recent game that keeps its replay, the optimal solver averaged %(optimal)s to your %(own)s.",
    "In the %(count)s recent games that keep its replay, the optimal solver averaged %(optimal)s to your %(own)s.",
    replayed.length,
    { optimal: formatFigure(mean(replayed, optimalTries), 2), own: formatFigure(mean(replayed, triesOf), 2) },
  );
}

/** @param {Game[]} games */
export function renderTries(games) {
  const shared = games.filter((game) => Number.isFinite(game.difficulty));
  // Words that the solvers did not play would tilt the comparison, unless there is none to make.
  const counted = shared.length ? shared : games;
  const series = [
    { name: gettext("You"), figureOf: triesOf },
    { name: gettext("Solvers"), figureOf: (game) => game.difficulty },
  ];
  renderCard("tries", counted, shared.length ? series : series.slice(0, 1), 2);
  renderOptimal(games);
  const leftOut = games.length - counted.length;
  byId("tries-left-out").hidden = !leftOut;
  byId("tries-left-out").textContent = ngettext(
    "%(count)s game is left out, as the solvers did not play its word.",
    "%(count)s games are left out, as the solvers did not play their words.",
    leftOut,
  );
}

/** @param {Game[]} games */
export function renderMarks(games) {
  const series = [
    { name: gettext("Skill"), figureOf: (game) => marksOf(game)[0] },
    { name: gettext("Luck"), figureOf: (game) => marksOf(game)[1] },
  ];
  renderCard("marks", games.filter(marksOf), series, 0);
}

/** @param {Game[]} games @param {number} most */
export function renderOpeners(games, most) {
  const openers = openersOf(games);
  const ranks = openers.slice(0, most).map(({ word }) => marks.openers.get(word));
  const rows = openers
    .slice(0, most)
    .map(({ word, games: opened }, at) => [
      element("span", { class: "opener" }, wordText(word), bar(opened.length / games.length)),
      formatNumber(opened.length),
      formatPercent(shareWon(opened)),
      formatNumber(mean(opened, triesOf), 2),
      formatFigure(ranks[at]?.[0] ?? null, 0),
    ]);
  const headings = [
    gettext("Word"),
    gettext("Games"),
    gettext("Won"),
    pgettext("average in a table", "Guesses"),
    gettext("Rank"),
  ];
  byId("openers").replaceChildren(table(byId("openers-title").textContent, headings, rows));
  byId("more-openers").hidden = openers.length <= most;
  const ranked = ranks.find(Boolean)?.[1];
  byId("openers-ranked").textContent = ranked
    ? gettext("The best is 1 and the worst %(last)s.", { last: formatNumber(ranked) })
    : "";
}

/** @param {Game[]} games */
export function renderHardest(games) {
  const rows = hardest(games, HARDEST_SHOWN).map((game) => [
    wiktionaryLink(game.word, wordText(game.word)),
    element("a", { href: `${game.address}&review` }, score(game)),
    formatFigure(game.difficulty ?? null, 2),
  ]);
  const headings = [gettext("Word"), gettext("You"), gettext("Solvers")];
  byId("hardest").replaceChildren(table(byId("hardest-title").textContent, headings, rows));
  byId("hardest-card").hidden = !rows.length;
}
