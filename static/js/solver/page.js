// The solver page: its state, and what each key, tap and paste does to it.
import { sized } from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { wordOf } from "../board/draft.js";
import { bestMarks, describeLetter } from "../board/feedback.js";
import { Keyboard } from "../board/keyboard.js";
import { listenToKeys } from "../board/physical-keys.js";
import { Board } from "../board/tiles.js";
import { announce, byId, element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { WORD_LENGTH } from "../core/site.js";
import { drawAvoided } from "./advice.js";
import { Adviser } from "./adviser.js";
import { Glance } from "./glance.js";
import { MOST_AVOIDED, readLink, writeLink } from "./link.js";
import { readPasted } from "./pasted.js";
import * as sheets from "./sheet.js";

/** @typedef {import("./link.js").State} State */

const link = readLink(settings().hardMode);
let state = link.state;
/** What Undo goes back to. @type {Partial<State>[]} */
const earlier = [];
/** The next tap moves the cursor to a letter, and does not colour it. */
let fixing = false;

const boardArea = byId("board");
const glance = new Glance({ onPick, onAvoid, onRetry });
const adviser = new Adviser(glance, { onPick, onAvoid, pointAt });
const typist = { onLetter, onAction };
const board = new Board(boardArea, onTap);
const keyboard = new Keyboard(byId("keyboard"), boardArea, typist);

/** @param {Partial<State>} changes */
function change(changes) {
  const next = { ...state, ...changes };
  const content = ({ sheet, hard, avoid }) => JSON.stringify([sheet.lines, hard, avoid]);
  const { sheet, hard, avoid } = state;
  if (content(next) !== content(state)) earlier.push({ sheet, hard, avoid });
  show(next);
}

/** @param {State} next */
function show(next) {
  state = next;
  fixing = false;
  writeLink(state, settings().hardMode);
  paint();
  advise();
}

function paint() {
  const { lines, row, cursor } = state.sheet;
  board.paint(
    lines.map((line, index) => ({
      letters: line.letters,
      feedback: sheets.feedbackOf(line),
      cursor: index === row ? cursor : undefined,
    })),
  );
  const rows = sheets.countedRows(state.sheet);
  keyboard.paint(
    bestMarks(
      rows.map(({ guess }) => guess),
      rows.map(({ result }) => result),
    ),
  );
  byId("fix").setAttribute("aria-pressed", fixing);
  byId("undo").setAttribute("aria-disabled", !earlier.length);
  byId("clear").setAttribute("aria-disabled", lines.every(sheets.isBlank) && !state.avoid.length);
  byId("pool").querySelector(`[value=${state.pool}]`).checked = true;
  byId("hard").checked = state.hard;
  byId("avoided").hidden = !state.avoid.length;
  byId("avoided-words").replaceChildren(...drawAvoided(state.avoid, onRestore));
  if (!sheets.isWaiting(state.sheet)) return glance.remark("");
  glance.remark(
    gettext("Tap the letters to colour them, or press Enter if they are all grey."),
    wordOf(lines[row]),
  );
}

function advise() {
  const { sheet, ...choices } = state;
  adviser.advise({ rows: sheets.countedRows(sheet), ...choices });
}

/** @typedef {import("./pasted.js").Pasted["elsewhere"]} Elsewhere */

/** @param {string} text @param {Elsewhere} [elsewhere] */
const withLink = (text, elsewhere) =>
  elsewhere ? [text, " ", element("a", { href: elsewhere.href }, elsewhere.label)] : [text];

/** @param {string} text @param {Elsewhere} [elsewhere] */
function say(text, elsewhere) {
  glance.remark(element("span", {}, ...withLink(text, elsewhere)));
  announce(text);
}

/** @param {number[]} rows */
function pointAt(rows) {
  board.rows.forEach((shown, row) => {
    shown.classList.toggle("at-fault", rows.includes(row));
  });
}

function onRetry() {
  boardArea.focus({ preventScroll: true });
  advise();
}

/** @param {number} row @param {number} place */
function describeTile(row, place) {
  const line = state.sheet.lines[row];
  const tile = describeLetter(line.letters[place], sheets.feedbackOf(line)[place]);
  announce(gettext("%(tile)s. Row %(row)s, place %(place)s.", { tile, row: row + 1, place: place + 1 }));
}

const boardIsFull = () => gettext("The board is full. Clear it to start another game.");

/** @param {string} letter */
function onLetter(letter) {
  const sheet = sheets.type(state.sheet, letter);
  if (sheet === state.sheet) say(boardIsFull());
  else change({ sheet });
}

/** @param {number} row @param {number} place */
function onTap(row, place) {
  const fixes = fixing;
  change({ sheet: (fixes ? sheets.aim : sheets.tap)(state.sheet, row, place) });
  describeTile(row, place);
  if (fixes) glance.remark(gettext("Now type the right letter."));
}

function onFix() {
  fixing = !fixing;
  paint();
  if (fixing) say(gettext("Tap the letter that you want to change."));
}

/** @param {string} action */
function onAction(action) {
  const { lines, row } = state.sheet;
  if (action !== "enter") {
    change({ sheet: sheets.act(state.sheet, action) });
    describeTile(state.sheet.row, Math.min(state.sheet.cursor, WORD_LENGTH - 1));
  } else if (wordOf(lines[row])) {
    change({ sheet: sheets.confirm(state.sheet) });
  } else if (lines[row].letters.some(Boolean)) {
    board.animate(row, "refused");
    say(gettext("A row needs %(length)s letters.", { length: WORD_LENGTH }));
  }
}

function onSpace() {
  const place = sheets.placeToColour(state.sheet);
  if (place === null) return say(gettext("Move to a letter with the arrow keys, then press Space."));
  change({ sheet: sheets.cycle(state.sheet, state.sheet.row, place) });
  describeTile(state.sheet.row, place);
}

/** @param {string} word */
function onPick(word) {
  const sheet = sheets.pick(state.sheet, word);
  boardArea.focus({ preventScroll: true });
  boardArea.scrollIntoView({ block: "nearest" });
  if (!sheet) return say(boardIsFull());
  change({ sheet });
  announce(gettext("%(word)s is on the board. Now colour it.", { word: named(word) }));
}

/** @param {string} word */
function onAvoid(word) {
  const avoid = [...new Set([...state.avoid, word])];
  boardArea.focus({ preventScroll: true });
  if (avoid.length > MOST_AVOIDED)
    return say(gettext("No more words can be left out. Bring one back first."));
  change({ avoid, sheet: sheets.takeBack(state.sheet, word) });
}

/** @param {string} word */
function onRestore(word) {
  boardArea.focus({ preventScroll: true });
  change({ avoid: state.avoid.filter((other) => other !== word) });
}

/** Why the text changed nothing, if it did not. @param {string} text @returns {import("./pasted.js").Pasted} */
function paste(text) {
  const { fault, elsewhere, words, lines, hard = state.hard, doubt } = readPasted(text);
  if (fault) return { fault, elsewhere };
  const sheet = words ? sheets.addWords(state.sheet, words) : sheets.sheetOf(lines);
  if (!sheet) return { fault: gettext("The board has too few empty rows for that. Clear it first.") };
  change({ sheet, hard });
  if (doubt) say(doubt);
  else if (lines?.some((line) => line.shared)) say(gettext("The rows are coloured. Now type their words."));
  return {};
}

function undo() {
  if (earlier.length) show({ ...state, ...earlier.pop() });
}

/** @param {Event} event */
const isForField = ({ target }) => document.querySelector("dialog[open]") || target.matches?.(".field");

listenToKeys(boardArea, typist);

addEventListener("keydown", (event) => {
  if (isForField(event) || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    // On a Cyrillic layout the shortcut stays on the key where Z would be.
    const isZ = /^[a-z]$/i.test(event.key) ? event.key === "z" : event.code === "KeyZ";
    if (isZ && !event.shiftKey) undo();
    return;
  }
  const press = { " ": onSpace, ArrowUp: () => onAction("up"), ArrowDown: () => onAction("down") }[event.key];
  if (!press || event.target !== boardArea) return;
  event.preventDefault();
  press();
});

addEventListener("paste", (event) => {
  if (isForField(event)) return;
  event.preventDefault();
  boardArea.focus();
  const { fault, elsewhere } = paste(event.clipboardData.getData("text"));
  if (fault) say(fault, elsewhere);
});

byId("paste-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const { fault = "", elsewhere } = paste(byId("paste-text").value);
  byId("paste-error").replaceChildren(...withLink(fault, elsewhere));
  if (fault) return;
  event.target.reset();
  byId("paste").close();
  boardArea.focus();
});

byId("fix").addEventListener("click", onFix);
byId("undo").addEventListener("click", undo);
byId("clear").addEventListener("click", () => change({ sheet: sheets.sheetOf(), avoid: [] }));
byId("pool").addEventListener("change", ({ target }) => change({ pool: target.value }));
byId("hard").addEventListener("change", ({ target }) => change({ hard: target.checked }));
addEventListener("online", advise);

sized(document.body, { length: WORD_LENGTH });
paint();
advise();
if (link.damaged) say(gettext("Part of this link could not be read, and is left out."));
