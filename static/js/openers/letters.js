// One table is the bar chart, the heat map and their text equivalent. On a wide screen its rows are
// drawn as columns, which would cost it its meaning without the explicit roles.
import { bar, IN_LANGUAGE, note } from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { element } from "../core/dom.js";
import { gettext, ngettext } from "../core/i18n.js";
import { display, site, WORD_LENGTH } from "../core/site.js";

const HOTTEST = 5;

/** @param {Node[]} cells */
const row = (cells) => element("tr", { role: "row" }, ...cells);

/** @param {...(Node | string)} content */
const heading = (...content) => element("th", { role: "columnheader", scope: "col" }, ...content);

/** @param {any} reply  Of /api/letters. */
export function drawLetters({ words, letters }) {
  const tallest = Math.max(1, ...letters.map(({ total }) => total));
  const busiest = Math.max(1, ...letters.flatMap(({ byPosition }) => byPosition));
  // The square root keeps one crowded place, such as a final s, from washing out all the others.
  const heat = (count) => Math.round(HOTTEST * Math.sqrt(count / busiest));
  const places = Array.from({ length: WORD_LENGTH }, (_, place) =>
    heading(
      element("span", { class: "place-number", "aria-hidden": "true" }, String(place + 1)),
      element("span", { class: "place-name" }, gettext("Place %(number)s", { number: place + 1 })),
    ),
  );
  const corner = heading(element("span", { class: "visually-hidden" }, gettext("Letter")));
  const rows = letters.map(({ letter, total, byPosition }) =>
    row([
      element("th", { role: "rowheader", scope: "row", ...IN_LANGUAGE }, display(letter)),
      element(
        "td",
        { role: "cell", class: "uses" },
        bar(total / tallest),
        element("span", {}, String(total)),
      ),
      ...byPosition.map((count) => element("td", { role: "cell", "data-heat": heat(count) }, String(count))),
    ]),
  );
  const leaders = places.map(
    (_, place) =>
      letters.reduce((top, one) => (one.byPosition[place] > top.byPosition[place] ? one : top)).letter,
  );
  const commonest = letters.slice(0, WORD_LENGTH).map(({ letter }) => letter);
  const summary = gettext(
    "The commonest letters are %(commonest)s. Place by place, the leaders are %(leaders)s.",
    {
      commonest: commonest.map(named).join(", "),
      leaders: leaders.map(named).join(", "),
    },
  );
  return [
    element(
      "table",
      {
        class: "letter-chart",
        role: "table",
        dir: site.direction,
        "aria-label": gettext("Uses of each letter, in all and by place"),
      },
      element("thead", { role: "rowgroup" }, row([corner, heading(gettext("Uses")), ...places])),
      element("tbody", { role: "rowgroup" }, ...rows),
    ),
    note([ngettext("Counted in %(count)s word.", "Counted in %(count)s words.", words), summary].join(" ")),
  ];
}
