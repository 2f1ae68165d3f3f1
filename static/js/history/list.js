// The games, a page at a time.
import { wordText } from "../analysis/parts.js";
import { STATE_OF_MARK } from "../board/feedback.js";
import { byId, element } from "../core/dom.js";
import { formatNumber, gettext, ngettext, pgettext } from "../core/i18n.js";
import { site } from "../core/site.js";
import { isFinished, isWon, scoreOf } from "../log/games.js";
import { formatFigure } from "./chart.js";
import { formatDate, formatSpan } from "./dates.js";
import { marksOf } from "./marking.js";

/** @typedef {import("./figures.js").Game} Game */

const PAGE_SIZE = 10;
const pageField = byId("page");

/** @param {number} count */
export const describeLength = (count) => ngettext("%(count)s letter", "%(count)s letters", count);

/** @param {Game} game */
function titleOf({ kind, number, index }) {
  if (kind === "daily") return gettext("Daily no. %(number)s", { number });
  if (kind === "archive") return gettext("Archive no. %(number)s", { number });
  if (kind === "practice") return pgettext("game", "Practice");
  // A set's first word cannot be told from a challenge of one word.
  if (!index) return pgettext("game", "Challenge");
  return gettext("Word %(number)s of a set", { number: index + 1 });
}

/** The colours alone, as a picture. @param {Game} game */
function thumbnail(game) {
  const squares = [...game.feedback.join("")].map((mark) =>
    element("i", { "data-state": STATE_OF_MARK[mark] }),
  );
  const grid = element(
    "span",
    { class: "thumbnail", dir: site.direction, "aria-hidden": "true" },
    ...squares,
  );
  grid.style.setProperty("--length", game.length);
  return grid;
}

/** "3/6" to look at, and words to hear. @param {Game} game */
export function score(game) {
  const tries = game.guesses.length;
  const result = isWon(game)
    ? ngettext("Solved in %(count)s try", "Solved in %(count)s tries", tries)
    : gettext("Not solved");
  const label = game.hardMode ? `${result}, ${gettext("hard mode")}` : result;
  return element("span", { class: "score", role: "img", "aria-label": label, title: label }, scoreOf(game));
}

/** @param {Game} game */
function describeMarks(game) {
  const marks = marksOf(game);
  if (!marks) return "";
  const [skill, luck] = marks.map((mark) => formatFigure(mark, 0));
  return element(
    "span",
    { class: "note game-marks" },
    gettext("skill %(skill)s, luck %(luck)s", { skill, luck }),
  );
}

/** @param {Game} game */
function row(game) {
  const over = isFinished(game);
  const link = element(
    "a",
    { href: game.address },
    thumbnail(game),
    element("span", { class: "game-word" }, over ? wordText(game.word) : gettext("Unfinished")),
    element("span", { class: "game-end" }, over ? score(game) : gettext("Carry on")),
    element("span", { class: "note game-about" }, `${titleOf(game)} · ${formatDate(game)}`),
    over ? describeMarks(game) : "",
  );
  return element("li", { class: over ? null : "unfinished" }, link);
}

/** Offer the pages of these games, and choose the nearest to `wanted`. @param {Game[]} games @param {number} wanted  From 1. */
export function renderPager(games, wanted) {
  const pages = Array.from({ length: Math.ceil(games.length / PAGE_SIZE) }, (_, page) => {
    const shown = games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    return new Option(`${formatNumber(page + 1)} · ${formatSpan(shown.at(-1), shown[0])}`, page + 1);
  });
  pageField.replaceChildren(...pages);
  pageField.selectedIndex = Math.min(Math.max(1, wanted), pages.length) - 1;
  byId("pager").hidden = pages.length < 2;
  byId("games-count").textContent = ngettext("%(count)s game", "%(count)s games", games.length);
}

/** The page that the pager shows. @param {Game[]} games */
export function renderPage(games) {
  const page = pageField.selectedIndex;
  showRows(games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(row));
  byId("newer").disabled = page === 0;
  byId("older").disabled = page === pageField.length - 1;
}

/** Marks arrive while the player reads on, so a row that has not changed is left alone. @param {HTMLElement[]} rows */
function showRows(rows) {
  const list = byId("games");
  if (rows.length !== list.children.length) list.replaceChildren(...rows);
  else
    for (const [at, old] of [...list.children].entries())
      if (!old.isEqualNode(rows[at])) old.replaceWith(rows[at]);
}
