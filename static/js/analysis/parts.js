// The small pieces that the solver, the openers and the review are drawn from.
import { element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { display, glyphs, site } from "../core/site.js";
import { wiktionaryLink } from "../core/wiktionary.js";

/** @typedef {Node | string} Content */

/** The attributes of whatever holds the bank's letters. */
export const IN_LANGUAGE = { lang: site.language, dir: site.direction };

/** @param {string} word */
export const wordText = (word) => element("span", { class: "word", ...IN_LANGUAGE }, display(word));

/** @param {string} word */
const inWiktionary = (word) => gettext("%(word)s in Wiktionary", { word: display(word) });

/** An advised word that is itself the link to its meaning. @param {string} word */
export const wordLink = (word) =>
  Object.assign(wiktionaryLink(word, display(word)), {
    className: "word",
    title: inWiktionary(word),
    ...IN_LANGUAGE,
  });

/** To stand beside a word that does something else when tapped. @param {string} word */
export function meaningLink(word) {
  const title = inWiktionary(word);
  return Object.assign(wiktionaryLink(word), { className: "meaning-link", title, ariaLabel: title });
}

/** @param {string} word @param {(word: string) => void} onPick @param {string} [look] */
export function wordButton(word, onPick, look = "chip") {
  const button = element("button", { class: `word ${look}`, type: "button", ...IN_LANGUAGE }, display(word));
  button.addEventListener("click", () => onPick(word));
  return button;
}

/** A word on uncoloured tiles. @param {string} word */
export const plainTiles = (word) =>
  element(
    "span",
    { class: "tiles", role: "img", "aria-label": display(word), ...IN_LANGUAGE },
    ...glyphs(word).map((glyph) => element("span", { class: "tile" }, glyph)),
  );

/** Hand numbers, such as shares from 0 to 1, to the stylesheet. @param {HTMLElement} shape @param {Record<string, number>} shares */
export function sized(shape, shares) {
  for (const [name, share] of Object.entries(shares)) shape.style.setProperty(`--${name}`, share || 0);
  return shape;
}

/** Only a picture: its number must stand beside it. @param {number} share */
export const bar = (share) => sized(element("span", { class: "gauge", "aria-hidden": "true" }), { share });

/** @param {...Content} content */
export const paragraph = (...content) => element("p", {}, ...content);

/** @param {...Content} content */
export const note = (...content) => element("p", { class: "note" }, ...content);

/** Labelled numbers in a row. @param {[string, Content][]} pairs */
export const readings = (pairs) =>
  element(
    "dl",
    { class: "readings" },
    ...pairs.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );

/** The first cell heads the row. @param {Content[]} cells */
const tableRow = ([first, ...others]) =>
  element("tr", {}, element("th", { scope: "row" }, first), ...others.map((cell) => element("td", {}, cell)));

/** @param {string} label @param {Content[]} headings @param {...Content[][]} bodies */
export const table = (label, headings, ...bodies) =>
  element(
    "table",
    { class: "data", "aria-label": label },
    element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
    ...bodies.map((rows) => element("tbody", {}, ...rows.map(tableRow))),
  );
