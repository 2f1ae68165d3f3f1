import { post } from "../core/api.js";
import { copy, shareOnPhone } from "../core/clipboard.js";
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";

const form = byId("challenge-form");
const link = byId("challenge-link");
let edits = 0;

/** @param {string} message */
function complain(message) {
  byId("challenge-error").textContent = message;
}

// A link on show always matches the fields above it.
form.addEventListener("input", () => {
  edits += 1;
  byId("challenge-ready").hidden = true;
  complain("");
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const asked = edits;
  try {
    const { url } = await post("challenges", { word: byId("word").value, clue: byId("clue-field").value });
    if (asked !== edits) return;
    // Behind a proxy the browser knows the public address better than the server does.
    link.value = new URL(new URL(url).search, location.href).href;
    byId("try-challenge").href = link.value;
    byId("challenge-status").textContent = "";
    byId("challenge-ready").hidden = false;
    complain("");
    byId("send-challenge").focus();
  } catch (error) {
    if (asked === edits) complain(error.message);
  }
});

link.addEventListener("focus", () => link.select());
byId("send-challenge").addEventListener("click", async () => {
  if (await shareOnPhone(link.value)) return;
  const copied = await copy(link.value, link);
  byId("challenge-status").textContent = copied ? gettext("Copied.") : gettext("Copy the selected text.");
});
