import { takeAnyLayout } from "../board/word-field.js";
import { post } from "../core/api.js";
import { copyAndSay, shareOnPhone } from "../core/clipboard.js";
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { normalise, WORD_LENGTH } from "../core/site.js";

/** @typedef {{word: string, clue: string, address: string, hasHint: boolean}} Made */

const form = byId("challenge-form");
const wordField = byId("word");
const clueField = byId("clue-field");
const link = byId("challenge-link");
let asking = new AbortController();

/** @param {string} message */
function complain(message) {
  byId("challenge-error").textContent = message;
}

function checkClue() {
  const word = normalise(wordField.value);
  const givesItAway = [...word].length === WORD_LENGTH && normalise(clueField.value).includes(word);
  byId("clue-warning").textContent = givesItAway ? gettext("The clue gives the word away.") : "";
}

/** It goes in the page's history, so that Back from trying the link finds it. @param {Made | null} made */
function show(made) {
  if (made || history.state?.made) history.replaceState({ made }, "");
  byId("challenge-ready").hidden = !made;
  complain("");
  if (!made) return;
  link.value = made.address;
  byId("try-challenge").href = made.address;
  byId("challenge-no-hint").hidden = made.hasHint;
  byId("challenge-status").textContent = "";
}

// A link on show always matches the fields above it.
form.addEventListener("input", () => {
  asking.abort();
  show(null);
  checkClue();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const word = wordField.value;
  // Pasted text can hold control characters, which nobody sees and the server refuses.
  const clue = clueField.value.replace(/\p{Cc}/gu, " ");
  if (!word.trim()) return complain(gettext("Fill in all five letters."));
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  try {
    const { url, hasHint } = await post("challenges", { word, clue }, { signal, onWait: complain });
    // Behind a proxy the browser knows the public address better than the server does.
    show({ word, clue, hasHint, address: new URL(new URL(url).search, location.href).href });
    byId("send-challenge").focus();
  } catch (error) {
    if (!signal.aborted) complain(error.message);
  }
});

link.addEventListener("focus", () => link.select());
byId("send-challenge").addEventListener("click", async () => {
  if (!(await shareOnPhone(link.value))) await copyAndSay(link.value, link, byId("challenge-status"));
});
takeAnyLayout(wordField);

// Not before: on Back, a browser puts the fields as it sees fit until the page is shown.
addEventListener("pageshow", () => {
  const made = history.state?.made;
  if (!made) return;
  wordField.value = made.word;
  clueField.value = made.clue;
  show(made);
  checkClue();
});
