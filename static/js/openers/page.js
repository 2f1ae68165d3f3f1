// /openers: each panel asks the API for its own figures.
import { readAddress, writeAddress } from "../analysis/address.js";
import { Panel, remembering } from "../analysis/panel.js";
import { note } from "../analysis/parts.js";
import { get } from "../core/api.js";
import { announce, byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { isLetter, normalise, WORD_LENGTH } from "../core/site.js";
import { drawLetters } from "./letters.js";
import { drawLookup } from "./lookup.js";
import { drawBankBits, drawRanking, drawShortAnswer } from "./rankings.js";

const SCORES = ["bits", "remaining", "positional", "letters"];
const BEST = 10;
const WORST = 5;

const ask = remembering(get);
const panels = Object.fromEntries(
  [...document.querySelectorAll(".reloads")].map((container) => [container.id, new Panel(container)]),
);

/** @param {string} name */
const chosen = (name) => byId(name).querySelector(":checked").value;

/** @param {string} by @param {string} pool */
const bestBy = (by, pool) => ask("openers", { by, pool, top: BEST });

function showLetters() {
  const choice = chosen("letter-pool");
  const query = { pool: choice === "answers" ? "answers" : "all", plurals: choice !== "singulars" };
  panels.letters.fill(() => ask("letters", query), drawLetters);
}

function showRankings() {
  const pool = chosen("pool");
  panels["bank-bits"].fill(() => bestBy("bits", pool), drawBankBits);
  for (const by of SCORES) {
    panels[`by-${by}`].fill(
      () => Promise.all([bestBy(by, pool), ask("openers", { by, pool, top: WORST, worst: true })]),
      ([best, worst]) => drawRanking(by, best, worst, pick),
    );
  }
  const aside = pool === "all" ? [note(gettext("This one is always measured on the likely answers."))] : [];
  panels["by-guesses"].fill(
    () => bestBy("guesses", "answers"),
    (best) => [...drawRanking("guesses", best, null, pick), ...aside],
  );
}

/** The words that the look-up shows, which the fields may have moved on from. @type {string[]} */
let lookedUp = [];

/** @param {string} message */
function refuse(message) {
  byId("lookup-problem").textContent = message;
  return [];
}

/** Resolves to whether the words are now shown. */
async function showLookup() {
  const pool = chosen("pool");
  writeAddress({ word: lookedUp[0], rival: lookedUp[1], pool: pool === "all" && pool });
  byId("lookup-problem").textContent = "";
  if (!lookedUp.length) return false;
  const aside = pool === "all" ? [note(gettext("Measured with all valid words as possible answers."))] : [];
  const asks = () => [
    ask("letters", { pool, plurals: true }),
    ...lookedUp.map((word) => ask(`openers/${encodeURIComponent(word)}`, { pool })),
  ];
  return panels.lookup.fill(
    () => Promise.all(asks()),
    ([{ letters }, ...openers]) => [...drawLookup(openers, letters), ...aside],
    ({ message }) => refuse(message),
  );
}

async function lookUp() {
  const words = [...new Set(["word", "rival"].map((id) => normalise(byId(id).value)).filter(Boolean))];
  const misfit = words.find((word) => [...word].length !== WORD_LENGTH || ![...word].every(isLetter));
  if (misfit || !words.length) {
    lookedUp = [];
    panels.lookup.empty();
    refuse(
      misfit
        ? gettext("“%(word)s” is not five letters of this alphabet.", { word: misfit })
        : gettext("Type a five-letter word first."),
    );
    return;
  }
  lookedUp = words;
  if (!(await showLookup())) return;
  announce(byId("lookup").querySelector(".winner, strong").textContent);
  byId("lookup-title").scrollIntoView();
}

/** @param {string} word */
function pick(word) {
  byId("word").value = word;
  byId("lookup-title").focus();
  lookUp();
}

byId("letter-pool").addEventListener("change", showLetters);
byId("pool").addEventListener("change", () => {
  showRankings();
  showLookup();
});
byId("lookup-form").addEventListener("submit", (event) => {
  event.preventDefault();
  lookUp();
});

const address = readAddress();
byId("pool").querySelector("[value=all]").checked ||= address.get("pool") === "all";
panels["short-answer"].fill(
  () => Promise.all([bestBy("guesses", "answers"), bestBy("bits", "answers")]),
  (rankings) => drawShortAnswer(...rankings),
);
showLetters();
showRankings();
if (address.get("word")) {
  byId("word").value = address.get("word");
  byId("rival").value = address.get("rival") ?? "";
  lookUp();
}
