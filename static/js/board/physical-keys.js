import { isLetter, normalise, site } from "../core/site.js";

const ACTIONS = {
  Enter: "enter",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  Backspace: "backspace",
  Delete: "delete",
};

/** @param {string} letters @param {...string} others */
const codes = (letters, ...others) => [...[...letters].map((letter) => `Key${letter}`), ...others];

const CODE_ROWS = [
  codes("QWERTYUIOP", "BracketLeft", "BracketRight", "Backslash"),
  codes("ASDFGHJKL", "Semicolon", "Quote"),
  codes("ZXCVBNM", "Comma", "Period", "Slash"),
];

/** The bank's keyboard laid over the real one. Cyrillic layouts keep ё outside the three rows. */
const LETTER_AT = new Map([
  ["Backquote", normalise("ё")],
  ...CODE_ROWS.flatMap((row, index) =>
    row.map((code, place) => [code, [...(site.keyboard[index] ?? "")][place]]),
  ),
]);

let layoutHasAlphabet = false;

/**
 * The letter typed if the alphabet has it, otherwise the bank's letter on that key.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const typed = normalise(key);
  // An apostrophe may be a letter, but every layout has one.
  if (/^[\p{Ll}\p{Lo}]$/u.test(typed)) layoutHasAlphabet = isLetter(typed);
  if (isLetter(typed)) return typed;
  // AZERTY and Dvorak have punctuation where QWERTY has letters.
  if (layoutHasAlphabet && code.startsWith("Key")) return null;
  return isLetter(LETTER_AT.get(code)) ? LETTER_AT.get(code) : null;
}

/** @param {KeyboardEvent} event */
export const isShortcut = (event) =>
  (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");

/**
 * Send the physical keyboard to a board, leaving shortcuts, fields and open dialogs alone.
 * Typing moves the focus to the board, so that Enter then submits rather than pressing the last button used.
 * @param {HTMLElement} board  Must be focusable.
 * @param {import("./keyboard.js").Typist & {isActive?: () => boolean}} typist
 */
export function listenToKeys(board, { onLetter, onAction, isActive = () => true }) {
  addEventListener("keydown", (event) => {
    if (isShortcut(event) || event.defaultPrevented || !isActive()) return;
    if (document.querySelector("dialog[open]")) return;
    if (event.target.matches?.("textarea, select, input:not([type=checkbox], [type=radio])")) return;
    const action = ACTIONS[event.key];
    const letter = action ? null : letterOf(event);
    if (!action && !letter) return;
    if (action === "enter" && event.target.matches?.("a, button, summary")) return;
    if (action && action !== "enter" && event.target.matches?.("[type=radio]")) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    if (letter) onLetter(letter);
    else if (!(action === "enter" && event.repeat)) onAction(action);
  });
}
