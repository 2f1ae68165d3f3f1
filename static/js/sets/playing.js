// What the game page adds for a set of words. Its frame is templates/game/set_*.html.
import { byId, element } from "../core/dom.js";
import { display, site } from "../core/site.js";
import { distinct, isFinished, isWon, queryOf, scoreOf } from "../log/games.js";
import { begin, playedLog } from "../play/choose.js";
import { share } from "../results/results.js";
import { indexToOpen, progressOf, summaryOf, tallyOf } from "./summary.js";

/** @typedef {import("../log/games.js").Game} Game */

/** @type {{title: string, words: {length: number, clue: string, checked: boolean}[]}} */
const { title, words } = JSON.parse(byId("challenge-set").textContent);
const challenge = byId("challenge").value;

const progress = () => progressOf(playedLog.games, challenge, words.length);
/** @param {number} [index] */
const addressOf = (index) => site.languagePrefix + queryOf({ challenge, index });

/** @param {URLSearchParams} query @returns {Game} */
export function chooseGame(query) {
  playedLog.refresh();
  const index = indexToOpen(progress(), Number(query.get("word")) - 1);
  const { length, checked } = words[index];
  const saved = distinct(playedLog.games).find(
    (game) => game.challenge === challenge && game.index === index,
  );
  // A reload must not leave a word's results for the next word.
  if (words.length > 1) history.replaceState(null, "", addressOf(index));
  return saved ?? begin({ kind: "challenge", challenge, index, length, checked });
}

/** @param {Game} game */
function playedWord(game) {
  const link = element("a", { href: addressOf(game.index), "data-route": "", lang: site.language });
  link.textContent = display(game.word);
  const score = element("span", { class: isWon(game) ? "note" : "note error" }, scoreOf(game));
  return element("li", { value: game.index + 1 }, link, " ", score);
}

/** @param {Game} game */
export function render(game) {
  const { clue, checked } = words[game.index];
  byId("clue").textContent = clue;
  byId("clue").parentElement.hidden = !clue;
  byId("free-guesses").hidden = checked || isFinished(game);
  byId("no-review").hidden = checked;
  if (words.length === 1) return;
  byId("game-title").textContent = `${game.index + 1} / ${words.length}`;
  const played = progress();
  const next = played.indexOf(undefined);
  byId("set-next").hidden = next < 0;
  byId("set-next").href = addressOf(next);
  byId("share-set").classList.toggle("primary", next < 0);
  byId("set-tally").textContent = tallyOf(played);
  byId("set-words").replaceChildren(...played.filter(Boolean).map(playedWord));
}

byId("share-set")?.addEventListener("click", () =>
  share(summaryOf(title, progress(), location.origin + addressOf())),
);
