// /openers: each panel asks the API for its own figures.
import { readAddress, writeAddress } from "../analysis/address.js";
import { Panel, remembering } from "../analysis/panel.js";
import { note, sized } from "../analysis/parts.js";
import { askForWord, isWord } from "../analysis/words.js";
import { takeAnyLayout } from "../board/word-field.js";
import { get } from "../core/api.js";
import { announce, byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { display, normalise, WORD_LENGTH } from "../core/site.js";
import { drawLetters } from "./letters.js";
import { drawLookup } from "./lookup.js";
import { drawBankBits, drawRanking, drawShortAnswer } from "./rankings.js";
import { SheetPanel } from "./sheet.js";

const SCORES = ["bits", "remaining", "positional", "letters"];
const BEST = 10;
const WORST = 5;

const ask = remembering(get);
const panels = Object.fromEntries(
  [...document.querySelectorAll(".reloads")].map((container) => [container.id, new Panel(container)]),
);
const sheetPanel = new SheetPanel(byId("sheet"));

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
/** The same for the cheat sheet. */
let sheetWord = "";

function keepInAddress() {
  writeAddress({
    word: lookedUp[0],
    rival: lookedUp[1],
    pool: chosen("pool") === "all" && "all",
    sheet: sheetWord,
    words: sheetWord && chosen("sheet-words") === "optimal" && "optimal",
    hard: sheetWord && byId("hard").checked && "1",
  });
}

/** Why these typed words cannot be asked about, if they cannot. @param {string[]} words */
function faultOf(words) {
  const misfit = words.find((word) => !isWord(word));
  if (misfit)
    return gettext("“%(word)s” is not %(length)s letters of this alphabet.", {
      word: misfit,
      length: WORD_LENGTH,
    });
  return words.length ? "" : askForWord();
}

/** @param {string} message */
function refuse(message) {
  byId("lookup-problem").textContent = message;
  return [];
}

/** Resolves to whether the words are now shown. */
async function showLookup() {
  const pool = chosen("pool");
  keepInAddress();
  byId("lookup-problem").textContent = "";
  if (!lookedUp.length) return false;
  const aside = pool === "all" ? [note(gettext("Measured with all valid words as possible answers."))] : [];
  const asks = () => [
    ask("letters", { pool, plurals: true }),
    ...lookedUp.map((word) => ask(`openers/${encodeURIComponent(word)}`, { pool })),
  ];
  return panels.lookup.fill(
    () => Promise.all(asks()),
    ([{ letters }, ...openers]) => [...drawLookup(openers, letters, pickForSheet), ...aside],
    ({ message }) => refuse(message),
  );
}

async function lookUp() {
  const words = [...new Set(["word", "rival"].map((id) => normalise(byId(id).value)).filter(Boolean))];
  const fault = faultOf(words);
  if (fault) {
    lookedUp = [];
    panels.lookup.empty();
    refuse(fault);
    return;
  }
  lookedUp = words;
  if (!(await showLookup())) return;
  announce(byId("lookup").querySelector(".winner, strong").textContent);
  byId("lookup-title").scrollIntoView();
}

/** @param {string} word */
function pick(word) {
  byId("word").value = display(word);
  byId("lookup-title").focus();
  lookUp();
}

async function makeSheet() {
  const word = normalise(byId("sheet-word").value);
  const fault = faultOf([word].filter(Boolean));
  byId("sheet-problem").textContent = fault;
  sheetWord = fault ? "" : word;
  keepInAddress();
  if (fault) return sheetPanel.empty();
  const everyday = chosen("sheet-words") === "everyday";
  await sheetPanel.show({ word, everyday, hardMode: byId("hard").checked });
}

/** @param {string} word */
async function pickForSheet(word) {
  byId("sheet-word").value = display(word);
  const title = byId("sheet-title");
  title.focus();
  await makeSheet();
  // Until the sheet was there, the page ended too soon for its title to reach the top.
  if (document.activeElement === title) title.scrollIntoView();
}

for (const id of ["word", "rival", "sheet-word"]) takeAnyLayout(byId(id));
for (const id of ["sheet-words", "hard"]) byId(id).addEventListener("change", () => sheetWord && makeSheet());
byId("sheet-form").addEventListener("submit", (event) => {
  event.preventDefault();
  makeSheet();
});
byId("letter-pool").addEventListener("change", showLetters);
byId("pool").addEventListener("change", () => {
  showRankings();
  showLookup();
});
byId("lookup-form").addEventListener("submit", (event) => {
  event.preventDefault();
  lookUp();
});

sized(document.body, { length: WORD_LENGTH });
const address = readAddress();
byId("pool").querySelector("[value=all]").checked ||= address.get("pool") === "all";
panels["short-answer"].fill(
  () => Promise.all([bestBy("guesses", "answers"), bestBy("bits", "answers")]),
  (rankings) => drawShortAnswer(...rankings),
);
showLetters();
showRankings();
if (address.get("word")) {
  byId("word").value = display(address.get("word"));
  byId("rival").value = display(address.get("rival") ?? "");
  lookUp();
}
if (address.get("sheet")) {
  byId("sheet-words").querySelector("[value=optimal]").checked ||= address.get("words") === "optimal";
  byId("hard").checked = address.get("hard") === "1";
  pickForSheet(address.get("sheet"));
}
