import { normalise } from "../core/site.js";
import { isShortcut, letterOf } from "./physical-keys.js";

/** Have a text field take the keyboard layouts that a board does. @param {HTMLInputElement} field */
export function takeAnyLayout(field) {
  field.addEventListener("keydown", (event) => {
    const letter = isShortcut(event) || event.isComposing ? null : letterOf(event);
    if (!letter || letter === normalise(event.key)) return;
    event.preventDefault();
    field.setRangeText(letter, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
