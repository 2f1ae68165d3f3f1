import { element, setAttribute } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { glyphs, site, TRIES, WORD_LENGTH } from "../core/site.js";
import { describeLetter, describeRow, STATE_OF_MARK } from "./feedback.js";

/** @typedef {import("./feedback.js").Feedback} Feedback */
/** @typedef {{letters?: string | string[], feedback?: Feedback, cursor?: number}} Row */

/** @param {Record<string, string>} attributes @param {HTMLElement[]} tiles */
const tileRow = (attributes, tiles) =>
  element("div", { class: "tiles", dir: site.direction, ...attributes }, ...tiles);

/** A row to look at, sized by the CSS property --tile. @param {string} word @param {Feedback} feedback */
export function wordTiles(word, feedback) {
  const tiles = glyphs(word).map((glyph, place) =>
    element("span", { class: "tile", "data-state": STATE_OF_MARK[feedback[place]] }, glyph),
  );
  return tileRow({ role: "img", "aria-label": describeRow(word, feedback), lang: site.language }, tiles);
}

/** Six rows of tiles that can be painted, tapped and animated. */
export class Board {
  /** @param {HTMLElement} container @param {(row: number, place: number) => void} onTap */
  constructor(container, onTap) {
    this.container = container;
    this.onTap = onTap;
    this.resize(WORD_LENGTH);
  }

  /** Styles get the length as --length. @param {number} length */
  resize(length) {
    if (length === this.length) return;
    this.length = length;
    this.rows = Array.from({ length: TRIES }, (_, row) => {
      const tiles = Array.from({ length }, (_, place) => {
        const tile = element("div", { class: "tile", role: "img" });
        tile.style.setProperty("--place", place);
        tile.addEventListener("click", () => this.onTap(row, place));
        return tile;
      });
      const label = gettext("Row %(number)s", { number: row + 1 });
      return tileRow({ role: "group", "aria-label": label }, tiles);
    });
    this.container.style.setProperty("--length", length);
    this.container.replaceChildren(...this.rows);
    this.paint([]);
  }

  /** Rows beyond those given are emptied. @param {Row[]} rows */
  paint(rows) {
    this.rows.forEach((shown, row) => {
      const { letters = "", feedback = [], cursor } = rows[row] ?? {};
      shown.classList.toggle("editing", cursor !== undefined);
      const faces = glyphs([...shown.children].map((_, place) => [...letters][place] ?? ""));
      [...shown.children].forEach((tile, place) => {
        const letter = [...letters][place] ?? "";
        tile.textContent = faces[place];
        tile.classList.toggle("cursor", place === cursor);
        setAttribute(tile, "aria-current", place === cursor ? "true" : null);
        setAttribute(tile, "aria-label", describeLetter(letter, feedback[place]));
        setAttribute(tile, "data-state", STATE_OF_MARK[feedback[place]]);
      });
    });
  }

  /**
   * Resolves when the motion ends, at once if motion is off.
   * @param {number} row @param {"unfolding" | "solved" | "refused"} motion
   */
  async animate(row, motion) {
    const shown = this.rows[row];
    shown.classList.add(motion);
    const motions = shown.getAnimations({ subtree: true }).filter(({ effect }) => !effect.pseudoElement);
    await Promise.allSettled(motions.map(({ finished }) => finished));
    shown.classList.remove(motion);
  }
}
