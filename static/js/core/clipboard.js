/**
 * Copy text, or else show it selected in the field: plain HTTP has no clipboard.
 * @param {string} text @param {HTMLTextAreaElement | HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text, field) {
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
 * Offer text to a phone's share sheet.
 * @param {string} text @returns {Promise<boolean>} Whether the sheet opened.
 */
export async function shareOnPhone(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}
