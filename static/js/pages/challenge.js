// The maker of links: one word, or a list of them.
import { takeAnyLayout } from "../board/word-field.js";
import { post } from "../core/api.js";
import { shareOrCopy } from "../core/clipboard.js";
import { byId, element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { display, normalise, site } from "../core/site.js";
import { readList } from "../sets/pasted.js";

/** @typedef {import("../sets/pasted.js").Entry} Entry */
/** @typedef {Entry & {checked: boolean, listed: boolean, hasHint: boolean}} MadeWord */
/** @typedef {{fields: string[], isList: boolean, address: string, words: MadeWord[]}} Made */

const form = byId("challenge-form");
const fields = ["word", "clue-field", "list", "list-title"].map(byId);
const [wordField, clueField, listField, titleField] = fields;
const link = byId("challenge-link");
const mostWords = Number(form.dataset.mostWords);
let asking = new AbortController();
/** What is left of a refused list without its bad words. @type {Entry[]} */
let goodEntries = [];

const isList = () => byId("many").checked;
/** Pasted text can hold control characters, which nobody sees and the server refuses. @param {string} text */
const plain = (text) => text.replace(/\p{Cc}/gu, " ");

/** @returns {Entry[]} */
function entries() {
  if (isList()) return readList(listField.value);
  return wordField.value.trim() ? [{ word: wordField.value, clue: plain(clueField.value), line: 1 }] : [];
}

/** @param {Entry} entry */
const givesItAway = ({ word, clue }) =>
  normalise(word).length > 2 && normalise(clue).includes(normalise(word));

/** @param {string} message @param {string[]} [faults] @param {Entry[]} [good]  Offers a link of these. */
function complain(message, faults = [], good = []) {
  goodEntries = good;
  const items = faults.map((fault) => element("li", {}, fault));
  byId("challenge-error").replaceChildren(message, faults.length ? element("ul", {}, ...items) : "");
  byId("without-bad").hidden = !good.length;
}

function showFields() {
  byId("one-word").hidden = isList();
  byId("word-list").hidden = !isList();
  const typed = entries();
  byId("word-count").textContent = `${typed.length} / ${mostWords}`;
  byId("clue-warning").hidden = isList() || !typed.some(givesItAway);
}

/** How a word was read, with the template's remarks that apply to it. @param {MadeWord} made */
function wordItem(made) {
  const item = byId("made-word").content.firstElementChild.cloneNode(true);
  item.querySelector("b").textContent = display(normalise(made.word));
  item.querySelector("bdi").textContent = made.clue;
  const applies = { free: !made.checked, unlisted: made.checked && !made.listed, spoiled: givesItAway(made) };
  for (const remark of item.querySelectorAll("[data-if]")) remark.hidden = !applies[remark.dataset.if];
  return item;
}

/** It goes in the page's history, so that Back from trying the link finds it. @param {Made | null} made */
function show(made) {
  if (made || history.state?.made) history.replaceState({ made }, "");
  byId("challenge-ready").hidden = !made;
  complain("");
  showFields();
  if (!made) return;
  link.value = made.address;
  byId("try-challenge").href = made.address;
  byId("made-words").replaceChildren(...made.words.map(wordItem));
  byId("challenge-no-hint").hidden = made.isList || made.words[0].hasHint;
  byId("challenge-status").textContent = "";
}

/** @param {Entry[]} wanted @param {{index: number, error: string}[]} faults */
function refuse(wanted, faults) {
  if (!isList()) return complain(faults[0].error);
  const lines = faults.map(({ index, error }) =>
    gettext("Line %(line)s, %(word)s: %(error)s", { ...wanted[index], error }),
  );
  const good = wanted.filter((_, place) => !faults.some(({ index }) => index === place));
  complain("", lines, good);
}

/** @param {Entry[]} wanted */
async function make(wanted) {
  if (!wanted.length) return complain(form.dataset.noWords);
  if (wanted.length > mostWords) {
    const left = wanted.slice(mostWords).map(({ word }) => word);
    return complain(form.dataset.tooMany, [left.join(", ")], wanted.slice(0, mostWords));
  }
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const body = {
    words: wanted.map(({ word, clue }) => ({ word, clue })),
    title: isList() ? plain(titleField.value) : "",
  };
  try {
    const { challenge, words } = await post("challenges", body, { signal, onWait: complain });
    show({
      fields: fields.map(({ value }) => value),
      isList: isList(),
      // Behind a proxy the browser knows the public address better than the server does.
      address: `${location.origin}${site.languagePrefix}challenge?c=${challenge}`,
      words: words.map((word, index) => ({ ...wanted[index], ...word })),
    });
    byId("send-challenge").focus();
  } catch (error) {
    if (signal.aborted) return;
    if (error.reply?.faults) refuse(wanted, error.reply.faults);
    else complain(error.message);
  }
}

// A link on show always matches the fields above it.
form.addEventListener("input", () => {
  asking.abort();
  show(null);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  make(entries());
});
byId("without-bad").addEventListener("click", () => make(goodEntries));

// The one-line field would run a pasted list together.
wordField.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (readList(text).length < 2) return;
  event.preventDefault();
  listField.value = [listField.value.trim(), text].filter(Boolean).join("\n");
  byId("many").click();
  listField.focus();
});

link.addEventListener("focus", () => link.select());
byId("send-challenge").addEventListener("click", () =>
  shareOrCopy(link.value, link, byId("challenge-status")),
);
takeAnyLayout(wordField);

// Not before: on Back, a browser puts the fields as it sees fit until the page is shown.
addEventListener("pageshow", () => {
  const made = history.state?.made;
  if (!made?.fields) return showFields();
  for (const [place, value] of made.fields.entries()) fields[place].value = value;
  byId(made.isList ? "many" : "one").checked = true;
  show(made);
});
