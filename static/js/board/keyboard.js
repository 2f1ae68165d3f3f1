import { element, icon, setAttribute } from "../core/dom.js";
import { pgettext } from "../core/i18n.js";
import { display, site } from "../core/site.js";
import { describeLetter, STATE_OF_MARK } from "./feedback.js";

/**
 * @typedef {{onLetter: (letter: string) => void, onAction: (action: import("./draft.js").Action) => void}}
 * Typist
 */

/** @param {Record<string, string>} attributes @param {Node | string} face */
const key = (attributes, face) =>
  element("button", { class: "key", type: "button", tabindex: -1, ...attributes }, face);

/** @param {string} action @param {string} label */
const iconKey = (action, label) => key({ "data-action": action, "aria-label": label }, icon(action));

/** The bank's on-screen keyboard. It is one tab stop, and the arrow keys move within it. */
export class Keyboard {
  /**
   * @param {HTMLElement} container
   * @param {HTMLElement} board  Takes the focus after a tap. @param {Typist} typist
   */
  constructor(container, board, { onLetter, onAction }) {
    const letterRows = site.keyboard.map((row) =>
      [...row].map((letter) => key({ "data-key": letter }, display(letter))),
    );
    this.letters = letterRows.flat();
    this.enter = key({ "data-action": "enter" }, pgettext("key", "Enter"));
    const controls = [
      this.enter,
      iconKey("left", pgettext("key", "Left")),
      iconKey("right", pgettext("key", "Right")),
      iconKey("backspace", pgettext("key", "Backspace")),
    ];
    this.rows = [...letterRows, controls];
    this.letters[0].tabIndex = 0;
    container.style.setProperty("--columns", Math.max(...letterRows.map((row) => row.length)));
    container.replaceChildren(...this.rows.map((row) => element("div", { class: "key-row" }, ...row)));

    container.addEventListener("keydown", (event) => this.#moveFocus(event));
    container.addEventListener("click", (event) => {
      const pressed = event.target.closest(".key");
      if (!pressed) return;
      // A tapped key must not keep the focus, or the real Enter would press it again.
      if (event.detail > 0) board.focus({ preventScroll: true });
      if (pressed.dataset.key) onLetter(pressed.dataset.key);
      else onAction(pressed.dataset.action);
    });
    this.paint(new Map());
  }

  /** @param {Map<string, string>} marks  Each letter's best feedback mark. */
  paint(marks) {
    for (const shown of this.letters) {
      const mark = marks.get(shown.dataset.key);
      setAttribute(shown, "data-state", STATE_OF_MARK[mark]);
      setAttribute(shown, "aria-label", describeLetter(shown.dataset.key, mark));
    }
  }

  /** A disabled Enter can still be pressed, so that the page can say why. @param {boolean} disabled */
  disableEnter(disabled) {
    setAttribute(this.enter, "aria-disabled", disabled ? "true" : null);
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const row = this.rows.findIndex((keys) => keys.includes(event.target));
    const keys = this.rows.at((row + step[0]) % this.rows.length);
    const place = Math.min(this.rows[row].indexOf(event.target), keys.length - 1);
    const next = keys.at((place + step[1]) % keys.length);
    for (const shown of this.rows.flat()) shown.tabIndex = shown === next ? 0 : -1;
    next.focus();
  }
}
