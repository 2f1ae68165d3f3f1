// The screen after a game. Its frame is templates/game/results.html.
import { post } from "../core/api.js";
import { shareOrCopy } from "../core/clipboard.js";
import { byId } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { carried, failureNote, importPart, waitingNote } from "../core/loading.js";
import { exportedAt, look, settings } from "../core/settings.js";
import { display, site } from "../core/site.js";
import { symbolsFor } from "../core/symbols.js";
import { msUntilNextDay, today } from "../core/today.js";
import { wiktionaryAddress } from "../core/wiktionary.js";
import { idOfDay, isBegun, isFinished, isWon, queryOf, subjectOf } from "../log/games.js";
import { groupOf, needsBackup, statistics } from "../log/statistics.js";
import { askToKeep, log } from "../log/store.js";
import { update } from "../play/choose.js";
import { guessRequest, revealed } from "../play/moves.js";
import { openStatistics } from "../shell/dialogs.js";
import { renderStatistics } from "../shell/statistics-view.js";
import { describeDifficulty, hasOptimal, renderReplays } from "./replays.js";
import { linkOf, nameOf, shareAsGrid, shareAsText } from "./share-text.js";

/** @typedef {import("../log/games.js").Game} Game */

const home = location.origin + site.prefix;
/** @type {Game | null} */
let shown = null;
/** The words left after each of the player's guesses, once a review has counted them. @type {number[]} */
let ownWordsLeft = [];
/** The request that each part of the screen is waiting for. @type {Map<HTMLElement, AbortController>} */
const requests = new Map();

/** @param {Game | null} game  Null hides the results. @param {boolean} [justFinished] */
export function showResults(game, justFinished = false) {
  const isNew = game?.id !== shown?.id;
  shown = game;
  for (const part of document.querySelectorAll("[data-results]")) part.hidden = !game;
  if (isNew) for (const request of requests.values()) request.abort();
  if (!game) return;
  if (isNew) {
    byId("replays-status").replaceChildren();
    byId("share-status").textContent = "";
    byId("share-text").hidden = true;
    byId("review").hidden = true;
    ownWordsLeft = [];
    if (!justFinished && !hasEverything(game)) fetchReplays();
  }
  renderVerdict(game);
  renderWhatNext(game);
  renderDifficulty(game);
  const group = groupOf(game);
  byId("open-review").hidden = game.checked === false;
  byId("results-card").hidden = game.index >= 0;
  byId("results-group").textContent = group === "daily" ? gettext("Daily games") : gettext("Practice games");
  renderStatistics(byId("results-statistics"), statistics(log.games, group, today.date), game);
  byId("backup-offer").hidden = !(group === "daily" && needsBackup(log.games, today.date, exportedAt()));
  renderReplays(game, ownWordsLeft);
  if (justFinished) {
    byId("verdict").focus();
    askToKeep();
  }
  if (carried.part === "review") {
    carried.part = null;
    openReview();
  }
}

/** Old and imported games have no replays or meaning, and a cold server leaves the slow parts out. @param {Game} game */
const hasEverything = (game) =>
  game.checked === false || (Number.isFinite(game.harderThan) && hasOptimal(game) && "meaning" in game);

/**
 * Do `work`, saying in `part` that it is under way, or why it failed. Another game's results end it.
 * @param {HTMLElement} part @param {string} underWay
 * @param {(options: import("../core/api.js").Options) => Promise<void>} work
 */
async function fill(part, underWay, work) {
  requests.get(part)?.abort();
  requests.set(part, new AbortController());
  const { signal } = requests.get(part);
  const onWait = (text) => part.replaceChildren(waitingNote(text));
  onWait(underWay);
  try {
    await work({ signal, onWait });
  } catch (error) {
    if (!signal.aborted) part.replaceChildren(failureNote(error, () => fill(part, underWay, work)));
  }
}

/** The server keeps no games, so guessing the word again tells all that the last guess did. */
function fetchReplays() {
  const game = shown;
  return fill(byId("replays-status"), gettext("Asking the solvers…"), async (options) => {
    const reply = await post("guess", guessRequest({ ...game, guesses: [] }, game.word), options);
    byId("replays-status").replaceChildren();
    if (reply.word !== game.word) return;
    update(game, reply.replays?.length ? revealed(reply) : { meaning: reply.meaning });
  });
}

/** @param {Game} game */
function renderVerdict(game) {
  const tries = game.guesses.length;
  byId("verdict-text").textContent = isWon(game)
    ? ngettext("Solved in %(count)s try", "Solved in %(count)s tries", tries)
    : gettext("The word was");
  byId("answer").textContent = isWon(game) ? "" : display(game.word);
  byId("meant-word").textContent = display(game.word);
  byId("meaning").textContent = game.meaning ?? game.hint ?? "";
  byId("wiktionary").href = wiktionaryAddress(game.word);
}

/** @param {Game} game */
function renderWhatNext({ kind, date }) {
  byId("to-archive").hidden = kind !== "archive";
  if (date) byId("to-archive").search = `?month=${date.slice(0, 7)}`;
  byId("challenge-back").hidden = kind !== "challenge";
  const daily = log.find(idOfDay(today.date));
  const dailyWaits = !daily || !isFinished(daily);
  byId("daily-waits").hidden = !dailyWaits;
  byId("daily-waits").search = `?date=${today.date}`;
  byId("next-word").hidden = dailyWaits;
  const paused = log.games.findLast((game) => game.kind === "practice" && isBegun(game) && !isFinished(game));
  byId("resume-practice").hidden = !paused;
  if (paused) byId("resume-practice").search = queryOf(paused);
  tick();
}

/** @param {Game} game */
function renderDifficulty(game) {
  byId("difficulty").hidden = !Number.isFinite(game.difficulty);
  if (byId("difficulty").hidden) return;
  byId("difficulty-title").textContent = describeDifficulty(game);
  byId("difficulty-mean").textContent = formatNumber(game.difficulty, 2);
  byId("difficulty-scale").hidden = !Number.isFinite(game.harderThan);
  byId("difficulty-scale").style.setProperty("--share", game.harderThan);
}

function tick() {
  if (!shown) return;
  const seconds = Math.ceil(msUntilNextDay() / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  byId("countdown").textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {string} text */
export const share = (text) => shareOrCopy(text, byId("share-text"), byId("share-status"));

function openReview() {
  const game = shown;
  const body = byId("review-body");
  byId("review").hidden = false;
  // A friend may set any word, so a challenge is judged as a game played elsewhere is.
  const pool = game.kind === "challenge" ? "weighted" : undefined;
  const question = { ...subjectOf(game), guesses: game.guesses, hardMode: game.hardMode, pool };
  fill(body, gettext("Going over your game…"), async (options) => {
    byId("review-title").focus();
    const [review, { renderReview }] = await Promise.all([
      post("review", question, options),
      importPart("review", () => import("../review/view.js")),
    ]);
    options.signal.throwIfAborted();
    ownWordsLeft = review.turns.map(({ guess, wordsAfter }) => (guess === game.word ? 0 : wordsAfter));
    renderReplays(shown, ownWordsLeft);
    await renderReview(body, review, {
      hardMode: game.hardMode,
      answer: game.word,
      title: nameOf(game),
      link: linkOf(game, home),
    });
    byId("review").scrollIntoView({ behavior: settings().reducedMotion ? "instant" : "smooth" });
  });
}

setInterval(tick, 1000);
byId("share").addEventListener("click", () => share(shareAsGrid(shown, home, symbolsFor(look()))));
byId("share-as-text").addEventListener("click", () => share(shareAsText(shown, home)));
byId("open-review").addEventListener("click", openReview);
byId("check-replays").addEventListener("click", fetchReplays);
byId("back-up").addEventListener("click", async () => {
  await openStatistics();
  byId("transfer").open = true;
  byId("export-file").focus();
});
