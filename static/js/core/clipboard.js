import { gettext } from "./i18n.js";

/**
 * Copy text, or else show it selected in the field: plain HTTP has no clipboard.
 * @param {string} text @param {HTMLTextAreaElement | HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
async function copy(text, field) {
  field.value = text;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    field.hidden = false;
    field.focus();
    field.select();
    return false;
  }
}

/**
 * `copy`, and say in `status` how it went, in sight even on a small screen.
 * @param {string} text @param {HTMLTextAreaElement | HTMLInputElement} field @param {HTMLElement} status
 */
export async function copyAndSay(text, field, status) {
  status.textContent = (await copy(text, field)) ? gettext("Copied.") : gettext("Copy the selected text.");
  status.scrollIntoView({ block: "nearest" });
}

/**
 * Offer text to a phone's share sheet, or else copy it.
 * @param {string} text @param {HTMLTextAreaElement | HTMLInputElement} field @param {HTMLElement} status
 */
export async function shareOrCopy(text, field, status) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  await copyAndSay(text, field, status);
}
