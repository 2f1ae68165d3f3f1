// The game page: opens the game that the address means, and keeps it in step with the log and the day.
import { byId, element } from "../core/dom.js";
import { formatDay, gettext, pgettext } from "../core/i18n.js";
import { carried, importPart } from "../core/loading.js";
import { changeSettings, onSettingsChange, settings } from "../core/settings.js";
import { site } from "../core/site.js";
import { fetchToday, msUntilNextDay, today } from "../core/today.js";
import { isBegun, isFinished, queryOf } from "../log/games.js";
import { log, logOf } from "../log/store.js";
import { chooseGame, playedLog, unfinishedYesterday } from "../play/choose.js";
import { say } from "../play/message.js";
import { Table } from "../play/table.js";
import { showResults } from "../results/results.js";

/** @typedef {import("../log/games.js").Game} Game */

const RETRY_MS = 5000;
const main = byId("main");
const table = new Table(() => render(true));
let opening = new AbortController();
let openedQuery = "";
/** Only a set's page loads this. @type {typeof import("../sets/playing.js") | undefined} */
let set;

/** @param {string} text @param {string} [href] @param {string} [action] */
const notice = (text, href, action) =>
  element("p", {}, text, " ", href ? element("a", { href, "data-route": "" }, action) : "");

/** @param {Game} game */
function noticesFor(game) {
  const yesterday = game.date === today.date && !isBegun(game) && unfinishedYesterday();
  const stale = game.kind === "daily" && game.date < today.date && !isFinished(game);
  const unsaved = gettext("This browser is not saving games, so they last only until you leave the page.");
  return [
    playedLog.unsaved && notice(unsaved),
    playedLog.setAside && notice(gettext("Some saved games could not be read, and have been set aside.")),
    yesterday &&
      notice(gettext("Yesterday’s game is unfinished."), `?date=${yesterday.date}`, gettext("Finish it")),
    stale && notice(gettext("A new word is out. This game still counts for its own day.")),
  ].filter(Boolean);
}

/** @param {Game} game */
function titleOf({ kind, number }) {
  if (kind === "practice") return pgettext("game", "Practice");
  if (kind === "challenge") return pgettext("game", "Challenge");
  return gettext("No. %(number)s", { number });
}

/** @param {Game} game */
function renderBar(game) {
  const year = game.date?.slice(0, 4) === today.date.slice(0, 4) ? undefined : "numeric";
  byId("game-title").textContent = titleOf(game);
  byId("game-date").textContent = game.date
    ? formatDay(game.date, { day: "numeric", month: "short", year })
    : "";
  byId("to-daily").hidden = game.date === today.date;
  byId("to-daily").search = `?date=${today.date}`;
  byId("to-practice").hidden = game.date !== today.date;
  byId("hard-mode").checked = game.hardMode;
  byId("hard-mode").disabled = isBegun(game);
  byId("notices").replaceChildren(...noticesFor(game));
}

/** @param {boolean} [afterMove] */
function render(afterMove = false) {
  if (table.game && !table.busy) draw(playedLog.find(table.game.id) ?? table.game, afterMove);
}

/** @param {Game} saved @param {boolean} [afterMove] */
function draw(saved, afterMove = false) {
  // The first guess fixes the mode; until then it follows the setting.
  const game = isBegun(saved) ? saved : { ...saved, hardMode: settings().hardMode };
  main.dataset.stage = isFinished(game) ? "over" : "playing";
  renderBar(game);
  set?.render(game);
  table.show(game);
  showResults(isFinished(game) ? game : null, afterMove);
}

/**
 * A reload must find the same practice game, and a bookmark of today's must find tomorrow's.
 * @param {Game} game
 */
function settleAddress({ kind, id, date }) {
  if (kind === "practice") history.replaceState(null, "", queryOf({ id }));
  else if (date === today.date && location.search) history.replaceState(null, "", site.prefix);
}

async function open() {
  opening.abort();
  opening = new AbortController();
  const options = { signal: opening.signal, onWait: say };
  openedQuery = location.search;
  main.dataset.stage = "loading";
  table.clear();
  showResults(null);
  try {
    if (!today) await fetchToday(options);
    if (byId("challenge-set")) set ??= await importPart("set", () => import("../sets/playing.js"));
    const query = new URLSearchParams(location.search);
    const game = await (set?.chooseGame ?? chooseGame)(query, byId("challenge")?.value, options);
    if (query.has("review") && isFinished(game) && game.checked !== false) carried.part = "review";
    settleAddress(game);
    openedQuery = location.search;
    draw(game);
  } catch (error) {
    if (options.signal.aborted) return;
    main.dataset.stage = "failed";
    byId("failure-message").textContent = error.message;
    byId("retry").hidden = !error.passing;
  }
}

/** A begun game keeps its word; an untouched board moves to the new day. */
async function followTheDay() {
  const before = today.date;
  await fetchToday().catch(() => null);
  if (today.date === before) return;
  if (table.game?.kind !== "daily" || isBegun(table.game) || table.busy) return render();
  history.replaceState(null, "", site.prefix);
  await open();
}

async function watchForMidnight() {
  const due = today && msUntilNextDay() === 0;
  if (due) await followTheDay();
  setTimeout(watchForMidnight, due && msUntilNextDay() === 0 ? RETRY_MS : 1000);
}

// Moving between games stays on the page, so that it is quick and works without storage.
main.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-route]");
  if (link?.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  scrollTo(0, 0);
  open();
  byId("board").focus({ preventScroll: true });
});
addEventListener("popstate", () => {
  // The skip link changes only the fragment.
  if (location.search !== openedQuery) open();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden || !today) return;
  playedLog.refresh();
  render();
  followTheDay();
});
// Games that storage will not hold must outlive a reload that the page makes itself.
if (carried.games) playedLog.save(carried.games);
playedLog.addEventListener("change", () => {
  carried.games = playedLog.unsaved ? playedLog.games : null;
  render();
});
onSettingsChange(() => render());
byId("retry").addEventListener("click", open);
byId("hard-mode").addEventListener("change", ({ target }) => changeSettings({ hardMode: target.checked }));

// The rules are shown once in a language, and its five-letter log remembers that.
const knowsRules = ({ seenRules, games }) => seenRules || games.some(isBegun);
if (!knowsRules(log) && !knowsRules(logOf(site.language))) {
  byId("rules").showModal();
  Object.assign(logOf(site.language), { seenRules: true }).save();
}

open();
watchForMidnight();
