// The screen after a game. Its frame is templates/game/results.html.
import { post } from "../core/api.js";
import { copy, shareOnPhone } from "../core/clipboard.js";
import { byId, element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { isDark, settings } from "../core/settings.js";
import { site } from "../core/site.js";
import { symbolsFor } from "../core/symbols.js";
import { msUntilNextDay, today } from "../core/today.js";
import { idOfDay, isBegun, isFinished, isWon, subjectOf } from "../log/games.js";
import { groupOf, statistics } from "../log/statistics.js";
import { log } from "../log/store.js";
import { update } from "../play/choose.js";
import { guessRequest, revealed } from "../play/moves.js";
import { renderStatistics } from "../shell/statistics-view.js";
import { describeDifficulty, replayCards } from "./replays.js";
import { shareAsGrid, shareAsText } from "./share-text.js";

/** @typedef {import("../log/games.js").Game} Game */

const home = location.origin + site.prefix;
/** @type {Game | null} */
let shown = null;
/** The words left after each of the player's guesses, once a review has counted them. @type {number[]} */
let ownWordsLeft = [];

/** @param {Game | null} game  Null hides the results. @param {boolean} [justFinished] */
export function showResults(game, justFinished = false) {
  const isNew = game?.id !== shown?.id;
  shown = game;
  for (const part of document.querySelectorAll("[data-results]")) part.hidden = !game;
  if (!game) return;
  if (isNew) {
    byId("share-status").textContent = "";
    byId("share-text").hidden = true;
    byId("review").hidden = true;
    ownWordsLeft = [];
    if (!justFinished && !hasEverything(game)) fetchReplays(game);
  }
  renderVerdict(game);
  renderWhatNext(game);
  renderDifficulty(game);
  const group = groupOf(game);
  byId("results-group").textContent = group === "daily" ? gettext("Daily games") : gettext("Practice games");
  renderStatistics(byId("results-statistics"), statistics(log.games, group, today.date), game);
  renderReplays(game);
  if (justFinished) byId("verdict").focus();
}

/** Old and imported games have no replays, and a cold server leaves the slow parts out. @param {Game} game */
const hasEverything = ({ harderThan, replays }) =>
  Number.isFinite(harderThan) && replays?.some(({ solver }) => solver === "optimal");

/**
 * The server keeps no games, so guessing the word again tells all that the last guess did.
 * @param {Game} game
 */
async function fetchReplays(game) {
  const reply = await post("guess", guessRequest({ ...game, guesses: [] }, game.word)).catch(() => null);
  if (reply?.word === game.word && reply.replays?.length) update(game, revealed(reply));
}

/** @param {Game} game */
function renderReplays(game) {
  byId("replays").hidden = !game.replays?.length;
  byId("replay-cards").replaceChildren(...(game.replays?.length ? replayCards(game, ownWordsLeft) : []));
}

/** @param {Game} game */
function renderVerdict(game) {
  const tries = game.guesses.length;
  byId("verdict-text").textContent = isWon(game)
    ? ngettext("Solved in %(count)s try", "Solved in %(count)s tries", tries)
    : gettext("The word was");
  byId("answer").textContent = isWon(game) ? "" : game.word;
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
  if (paused) byId("resume-practice").search = `?practice=${encodeURIComponent(paused.id)}`;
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
async function share(text) {
  if (await shareOnPhone(text)) return;
  const copied = await copy(text, byId("share-text"));
  byId("share-status").textContent = copied ? gettext("Copied.") : gettext("Copy the selected text.");
}

async function openReview() {
  const game = shown;
  const body = byId("review-body");
  byId("review").hidden = false;
  body.replaceChildren(element("p", { class: "note" }, gettext("Going over your game…")));
  byId("review-title").focus();
  try {
    const [review, { renderReview }] = await Promise.all([
      post("review", { ...subjectOf(game), guesses: game.guesses, hardMode: game.hardMode }),
      import("../review/view.js"),
    ]);
    if (game.id !== shown?.id) return;
    ownWordsLeft = review.turns.map(({ guess, wordsAfter }) => (guess === game.word ? 0 : wordsAfter));
    renderReplays(shown);
    await renderReview(body, review);
    byId("review").scrollIntoView({ behavior: settings().reducedMotion ? "instant" : "smooth" });
  } catch (error) {
    const message = error.code ? error.message : gettext("This part did not load. Please reload the page.");
    if (game.id === shown?.id) body.replaceChildren(element("p", { class: "error", role: "alert" }, message));
  }
}

setInterval(tick, 1000);
byId("share").addEventListener("click", () =>
  share(shareAsGrid(shown, home, symbolsFor({ highContrast: settings().highContrast, dark: isDark() }))),
);
byId("share-as-text").addEventListener("click", () => share(shareAsText(shown, home)));
byId("open-review").addEventListener("click", openReview);
