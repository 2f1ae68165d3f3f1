// /history: the player's games and progress, under the filters in the address.
import { readAddress, writeAddress } from "../analysis/address.js";
import { byId } from "../core/dom.js";
import { gettext, ngettext } from "../core/i18n.js";
import { site } from "../core/site.js";
import { everyGame, languageLogs } from "../log/everything.js";
import { isFinished } from "../log/games.js";
import { Errand } from "./errand.js";
import { lengthToChart, newestFirst, openersOf } from "./figures.js";
import { describeLength, renderPage, renderPager } from "./list.js";
import { bankFor, mark, marks, marksOf, rank } from "./marking.js";
import { nameOf } from "./marks.js";
import { renderHardest, renderMarks, renderOpeners, renderTries } from "./progress.js";

/** @typedef {import("./figures.js").Game} Game */

const FIRST_OPENERS = 6;
const MORE_OPENERS = 20;
const [kindField, lengthField, pageField] = ["kind", "length", "page"].map(byId);

/** Every game, newest first. @type {Game[]} */
let everything = [];
/** Those that pass the filters. @type {Game[]} */
let listed = [];
/** Those of them that are finished, and of one length. @type {Game[]} */
let charted = [];
let openersShown = FIRST_OPENERS;

const marking = new Errand(byId("marking"), {
  items: () => charted,
  nameOf,
  isKnown: (game) => Boolean(marksOf(game)),
  canAsk: (game) => Boolean(bankFor(game.word)),
  ask: mark,
  offer: (count) => ngettext("Mark %(count)s game", "Mark %(count)s games", count),
  onAnswer: renderWorkedOut,
});

const ranking = new Errand(byId("ranking"), {
  items: () =>
    openersOf(charted)
      .slice(0, openersShown)
      .map(({ word }) => word),
  nameOf: (word) => word,
  isKnown: (word) => marks.openers.has(word),
  canAsk: (word) => Boolean(bankFor(word)),
  ask: rank,
  offer: (count) => ngettext("Rank %(count)s opener", "Rank %(count)s openers", count),
  onAnswer: renderWorkedOut,
});

/** All that shows a mark or a rank. */
function renderWorkedOut() {
  renderPage(listed);
  renderMarks(charted);
  renderOpeners(charted, openersShown);
  marking.render();
  ranking.render();
  byId("marks-unsaved").hidden = !marks.unsaved;
}

/** @param {number} page */
function applyFilters(page) {
  const [kind, length] = [kindField.value, Number(lengthField.value)];
  listed = everything.filter((game) => (!kind || game.kind === kind) && (!length || game.length === length));
  const finished = listed.filter(isFinished);
  const chartedLength = lengthToChart(finished, length || site.wordLength);
  charted = finished.filter((game) => game.length === chartedLength);
  byId("no-match").hidden = listed.length > 0;
  byId("matches").hidden = !listed.length;
  byId("none-finished").hidden = charted.length > 0;
  byId("progress").hidden = !charted.length;
  const scope = describeLength(chartedLength);
  byId("progress-scope").hidden = !charted.length;
  byId("progress-scope").textContent =
    charted.length < finished.length
      ? gettext("%(length)s only. Choose a length to see another.", { length: scope })
      : scope;
  renderPager(listed, page);
  renderTries(charted);
  renderHardest(charted);
  renderWorkedOut();
}

/** Everything, from the logs and the address. */
function render() {
  everything = newestFirst(everyGame());
  byId("no-games").hidden = everything.length > 0;
  byId("record").hidden = !everything.length;
  const banked = site.banks.filter(({ language }) => language === site.language).map(({ length }) => length);
  const lengths = [...new Set([...banked, ...everything.map(({ length }) => length)])].sort((a, b) => a - b);
  lengthField.replaceChildren(
    lengthField[0],
    ...lengths.map((length) => new Option(describeLength(length), length)),
  );
  const address = readAddress();
  for (const field of [kindField, lengthField]) {
    field.value = address.get(field.id);
    field.selectedIndex = Math.max(0, field.selectedIndex);
  }
  applyFilters(Number.parseInt(address.get("page"), 10) || 1);
}

function keepInAddress() {
  const page = pageField.selectedIndex > 0 && pageField.value;
  writeAddress({ kind: kindField.value, length: lengthField.value, page });
}

/** @param {number} step */
function turn(step) {
  pageField.selectedIndex += step;
  keepInAddress();
  renderPage(listed);
  if (document.activeElement.disabled) pageField.focus();
}

byId("filters").addEventListener("change", () => {
  marking.stop();
  ranking.stop();
  openersShown = FIRST_OPENERS;
  applyFilters(1);
  keepInAddress();
});
pageField.addEventListener("change", () => turn(0));
byId("newer").addEventListener("click", () => turn(-1));
byId("older").addEventListener("click", () => turn(1));
byId("more-openers").addEventListener("click", ({ target }) => {
  openersShown += MORE_OPENERS;
  renderWorkedOut();
  if (target.hidden) byId("openers-title").focus({ preventScroll: true });
});
for (const log of languageLogs()) log.addEventListener("change", render);
addEventListener("storage", ({ key, newValue }) => {
  if (key !== null && key !== marks.key) return;
  // The player cleared the site's data: do not bring it back.
  if (newValue === null) marks.forget();
  marks.refresh();
  renderWorkedOut();
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const kept of [...languageLogs(), marks]) kept.refresh();
  render();
});
render();
