// A trend: two lines over runs of games, with the same figures in a table.
import { NO_FIGURE } from "../analysis/figures.js";
import { table } from "../analysis/parts.js";
import { element, setAttribute } from "../core/dom.js";
import { formatNumber, gettext } from "../core/i18n.js";
import { formatDate, formatSpan } from "./dates.js";
import { mean, ticksFor } from "./figures.js";

/** @typedef {import("./figures.js").Game} Game */
/** @typedef {{name: string, figureOf: (game: Game) => number | null}} Series */

/** @param {number | null} figure @param {number} decimals */
export const formatFigure = (figure, decimals) =>
  figure === null ? NO_FIGURE : formatNumber(figure, decimals);

/** @param {string} tag @param {Record<string, any>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(made, name, value);
  made.append(...children);
  return made;
}

/** Places are percentages, so that the picture stretches and its text does not. @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {(number | null)[]} figures @param {(figure: number) => string} height @param {number} series */
function line(figures, height, series) {
  const points = figures.flatMap((figure, run) =>
    figure === null ? [] : [[percent(run / (figures.length - 1)), height(figure)]],
  );
  return shape(
    "g",
    { class: `series-${series}` },
    ...points.slice(1).map(([x2, y2], at) => shape("line", { x1: points[at][0], y1: points[at][1], x2, y2 })),
    ...points.map(([cx, cy]) => shape("circle", { cx, cy, r: 3.5 })),
  );
}

/** @param {(number | null)[][]} lines @param {Game[][]} runs @param {string} label */
function picture(lines, runs, label) {
  const ticks = ticksFor(lines.flat().filter(Number.isFinite));
  const decimals = ticks.every(Number.isInteger) ? 0 : 1;
  const height = (figure) => percent((ticks.at(-1) - figure) / (ticks.at(-1) - ticks[0]));
  const rules = ticks.flatMap((tick) => [
    shape("line", { class: "rule", x2: "100%", y1: height(tick), y2: height(tick) }),
    shape(
      "text",
      { x: -10, y: height(tick), dy: "0.35em", "text-anchor": "end" },
      formatNumber(tick, decimals),
    ),
  ]);
  const below = { y: "100%", dy: "1.7em" };
  return shape(
    "svg",
    { class: "chart", role: "img", "aria-label": label },
    ...rules,
    shape("text", below, formatDate(runs[0][0])),
    shape("text", { ...below, x: "100%", "text-anchor": "end" }, formatDate(runs.at(-1).at(-1))),
    ...lines.map((figures, series) => line(figures, height, series)).reverse(),
  );
}

/** Fill templates/game/trend.html. @param {HTMLElement} frame @param {Game[][]} runs @param {Series[]} series @param {number} decimals */
export function renderTrend(frame, runs, series, decimals) {
  frame.hidden = !runs.length;
  if (frame.hidden) return;
  const lines = series.map(({ figureOf }) => runs.map((run) => mean(run, figureOf)));
  const sentences = series.map(({ name }, at) =>
    gettext("%(name)s: %(first)s at first, %(last)s lately.", {
      name,
      first: formatFigure(lines[at][0], decimals),
      last: formatFigure(lines[at].at(-1), decimals),
    }),
  );
  const key = series.map(({ name }, at) => element("li", { class: `series-${at}` }, name));
  const rows = runs.map((run, at) => [
    formatSpan(run[0], run.at(-1)),
    formatNumber(run.length),
    ...lines.map((figures) => formatFigure(figures[at], decimals)),
  ]);
  const names = series.map(({ name }) => name);
  frame.querySelector("ul").replaceChildren(...key);
  frame.querySelector(".plot").replaceChildren(picture(lines, runs, sentences.join(" ")));
  frame
    .querySelector("details > div")
    .replaceChildren(table(names.join(", "), [gettext("When"), gettext("Games"), ...names], rows));
}
