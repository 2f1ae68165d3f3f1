import { element } from "../core/dom.js";
import { formatNumber, formatPercent, gettext, ngettext, pgettext } from "../core/i18n.js";
import { isWon } from "../log/games.js";

/** @param {string} label @param {string} value */
const figure = (label, value) => element("div", {}, element("dt", {}, label), element("dd", {}, value));

/** @param {number} tries @param {number} wins @param {number} share @param {boolean} highlighted */
function barRow(tries, wins, share, highlighted) {
  const bar = element("div", { class: "bar" });
  bar.style.setProperty("--share", share);
  const label = ngettext("Try %(tries)s: %(count)s win", "Try %(tries)s: %(count)s wins", wins, { tries });
  return element(
    "div",
    { role: "img", "aria-label": label, class: highlighted ? "highlighted" : null },
    element("span", {}, tries),
    element("div", { class: "bar-track" }, bar),
    element("b", {}, formatNumber(wins)),
  );
}

/**
 * @param {HTMLElement} container
 * @param {ReturnType<import("../log/statistics.js").statistics>} counted
 * @param {import("../log/games.js").Game | null} game  Its bar is highlighted if it was won.
 */
export function renderStatistics(container, { played, winRate, streak, bestStreak, winsByTries }, game) {
  const most = Math.max(1, ...winsByTries);
  const highlight = game && isWon(game) ? game.guesses.length : null;
  const bars = winsByTries.map((wins, row) => barRow(row + 1, wins, wins / most, row + 1 === highlight));
  container.replaceChildren(
    element(
      "dl",
      { class: "figures" },
      figure(pgettext("statistics", "Played"), formatNumber(played)),
      figure(pgettext("statistics", "Win rate"), formatPercent(winRate)),
      figure(pgettext("statistics", "Current streak"), formatNumber(streak)),
      figure(pgettext("statistics", "Best streak"), formatNumber(bestStreak)),
    ),
    element(
      "div",
      { class: "histogram" },
      element("h3", { class: "eyebrow" }, gettext("Wins by try")),
      ...bars,
    ),
  );
}
