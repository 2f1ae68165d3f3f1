// The solver page: its state, and what each key, tap and paste does to it.
import { Panel } from "../analysis/panel.js";
import { wordOf } from "../board/draft.js";
import { bestMarks, describeLetter } from "../board/feedback.js";
import { Keyboard } from "../board/keyboard.js";
import { listenToKeys } from "../board/physical-keys.js";
import { Board } from "../board/tiles.js";
import { announce, byId, element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { WORD_LENGTH } from "../core/site.js";
import { drawAdvice, headline, isSolved, rowsAtFault, subline } from "./advice.js";
import { askSolver } from "./asking.js";
import { Glance } from "./glance.js";
import { readLink, writeLink } from "./link.js";
import { readPasted } from "./pasted.js";
import * as sheets from "./sheet.js";

/** @typedef {import("./link.js").State} State */

const link = readLink();
let state = link.state;
/** @type {import("./sheet.js").Sheet[]} */
const earlier = [];
let asked = "";

const boardArea = byId("board");
const advicePanel = new Panel(byId("advice"));
const glance = new Glance(onPick, retry);
const typist = { onLetter: (letter) => change({ sheet: sheets.type(state.sheet, letter) }), onAction };
const board = new Board(boardArea, onTap);
const keyboard = new Keyboard(byId("keyboard"), boardArea, typist);

/** @param {Partial<State>} changes */
function change(changes) {
  if (changes.sheet && JSON.stringify(changes.sheet.lines) !== JSON.stringify(state.sheet.lines)) {
    earlier.push(state.sheet);
  }
  show({ ...state, ...changes });
}

/** @param {State} next */
function show(next) {
  state = next;
  writeLink(state);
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
  byId("undo").setAttribute("aria-disabled", !earlier.length);
  byId("clear").setAttribute("aria-disabled", lines.every(sheets.isBlank));
  byId("pool").querySelector(`[value=${state.pool}]`).checked = true;
  byId("hard").checked = state.hard;
  const waiting = sheets.waitingRow(state.sheet) !== null;
  glance.remark(
    waiting ? gettext("Tap the letters to colour them, or press Enter if all five are grey.") : "",
  );
}

/** @param {string} text */
function say(text) {
  glance.remark(text);
  announce(text);
}

/** @param {number[]} rows */
function pointAt(rows) {
  board.rows.forEach((shown, row) => {
    shown.classList.toggle("at-fault", rows.includes(row));
  });
}

function advise() {
  const rows = sheets.countedRows(state.sheet);
  const { pool, hard } = state;
  const situation = JSON.stringify([rows, pool, hard]);
  if (situation === asked) return;
  asked = situation;
  const question = { rows: rows.map(({ guess, result }) => ({ guess, result })), pool, hardMode: hard };
  advicePanel.fill(
    () => askSolver(question),
    (advice) => {
      summarise(advice, rows);
      pointAt(rowsAtFault(advice, rows));
      return drawAdvice(advice, rows, hard, onPick);
    },
    (error) => {
      asked = "";
      glance.show({ failure: error.message });
      announce(error.message);
      pointAt([]);
      return [element("p", { class: "callout" }, gettext("No advice yet. Your board is as you left it."))];
    },
  );
}

function retry() {
  boardArea.focus({ preventScroll: true });
  glance.show({});
  advise();
}

/** @param {any} advice @param {import("./advice.js").Row[]} rows */
function summarise(advice, rows) {
  const word = isSolved(advice, rows) ? null : advice.suggestedGuess;
  const verdict = { headline: headline(advice, rows), subline: subline(advice, rows), word };
  glance.show(verdict);
  const spoken = [verdict.headline, verdict.subline, word && gettext("Best guess: %(word)s", { word })];
  if (rows.length || earlier.length) announce(spoken.filter(Boolean).join(". "));
}

/** @param {number} row @param {number} place */
function describeTile(row, place) {
  const line = state.sheet.lines[row];
  const tile = describeLetter(line.letters[place], sheets.feedbackOf(line)[place]);
  announce(gettext("%(tile)s. Row %(row)s, place %(place)s.", { tile, row: row + 1, place: place + 1 }));
}

/** @param {number} row @param {number} place */
function onTap(row, place) {
  change({ sheet: sheets.tap(state.sheet, row, place) });
  describeTile(row, place);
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
    say(gettext("A row needs five letters."));
  } else {
    const waiting = sheets.waitingRow(state.sheet);
    if (waiting !== null) change({ sheet: sheets.confirm(sheets.moveTo(state.sheet, waiting, 0)) });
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
  const sheet = sheets.putWord(state.sheet, word);
  boardArea.focus({ preventScroll: true });
  boardArea.scrollIntoView({ block: "nearest" });
  if (!sheet) return say(gettext("The board is full. Clear it to start another game."));
  change({ sheet });
  announce(gettext("%(word)s is on the board. Now colour it.", { word }));
}

/** Whether the text held anything for the board. @param {string} text */
function paste(text) {
  const { lines, hard } = readPasted(text);
  if (!lines.length) return false;
  if (lines.some(({ marks }) => marks.some(Boolean))) {
    change({ sheet: sheets.overlay(state.sheet, lines), hard: hard || state.hard });
    if (state.sheet.lines.some((line) => line.shared && !wordOf(line))) {
      say(gettext("The rows are coloured. Now type their words."));
    }
  } else {
    const letters = lines.flatMap((line) => line.letters).filter(Boolean);
    change({ sheet: letters.reduce(sheets.type, state.sheet) });
  }
  return true;
}

function undo() {
  if (earlier.length) show({ ...state, sheet: earlier.pop() });
}

const noShare = () => gettext("That is not a shared game. It should have up to six rows of five squares.");

/** @param {Event} event */
const isForField = ({ target }) => document.querySelector("dialog[open]") || target.matches?.("textarea");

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
  if (!paste(event.clipboardData.getData("text"))) say(noShare());
});

byId("paste-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const understood = paste(byId("paste-text").value);
  byId("paste-error").textContent = understood ? "" : noShare();
  if (!understood) return;
  event.target.reset();
  byId("paste").close();
  boardArea.focus();
});

byId("undo").addEventListener("click", undo);
byId("clear").addEventListener("click", () => change({ sheet: sheets.sheetOf() }));
byId("pool").addEventListener("change", ({ target }) => change({ pool: target.value }));
byId("hard").addEventListener("change", ({ target }) => change({ hard: target.checked }));
addEventListener("online", advise);

paint();
advise();
if (link.damaged) say(gettext("Part of this link could not be read, so some rows are missing."));
