import { element, setAttribute } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { site, TRIES, WORD_LENGTH } from "../core/site.js";
import { describeLetter, describeRow, STATE_OF_MARK } from "./feedback.js";

/** @typedef {import("./feedback.js").Feedback} Feedback */
/** @typedef {{letters?: string | string[], feedback?: Feedback, cursor?: number}} Row */

/** A row to look at, sized by the CSS property --tile. @param {string} word @param {Feedback} feedback */
export function wordTiles(word, feedback) {
  const tiles = [...word].map((letter, place) =>
    element("span", { class: "tile", "data-state": STATE_OF_MARK[feedback[place]] }, letter),
  );
  const label = describeRow(word, feedback);
  return element("div", { class: "tiles", role: "img", "aria-label": label, lang: site.code }, ...tiles);
}

/** Six rows of tiles that can be painted, tapped and animated. */
export class Board {
  /** @param {HTMLElement} container @param {(row: number, place: number) => void} onTap */
  constructor(container, onTap) {
    this.rows = Array.from({ length: TRIES }, (_, row) => {
      const tiles = Array.from({ length: WORD_LENGTH }, (_, place) => {
        const tile = element("div", { class: "tile", role: "img" });
        tile.style.setProperty("--place", place);
        tile.addEventListener("click", () => onTap(row, place));
        return tile;
      });
      const label = gettext("Row %(number)s", { number: row + 1 });
      return element("div", { class: "tiles", role: "group", "aria-label": label }, ...tiles);
    });
    container.replaceChildren(...this.rows);
    this.paint([]);
  }

  /** Rows beyond those given are emptied. @param {Row[]} rows */
  paint(rows) {
    this.rows.forEach((shown, row) => {
      const { letters = "", feedback = [], cursor } = rows[row] ?? {};
      shown.classList.toggle("editing", cursor !== undefined);
      [...shown.children].forEach((tile, place) => {
        const letter = [...letters][place] ?? "";
        tile.textContent = letter;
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
