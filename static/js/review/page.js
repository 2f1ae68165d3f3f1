// /review: a game played elsewhere, from its guesses and answer.

import { readAddress, writeAddress } from "../analysis/address.js";
import { Panel } from "../analysis/panel.js";
import { named } from "../analysis/words.js";
import { takeAnyLayout } from "../board/word-field.js";
import { post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { display, normalise, site, TRIES } from "../core/site.js";
import { drawReview } from "./view.js";

const panel = new Panel(byId("review"));

function readForm() {
  const guesses = byId("guesses")
    .value.split(/[\s,;]+/)
    .map(normalise)
    .filter(Boolean);
  return { guesses, answer: normalise(byId("answer").value), hard: byId("hard").checked };
}

/** What keeps these from being a finished game, or "". The server judges the words. @param {string[]} guesses @param {string} answer */
function shapeFault(guesses, answer) {
  if (!guesses.length) return gettext("Enter your guesses first.");
  if (guesses.length > TRIES) return gettext("A game has at most six guesses.");
  const win = guesses.indexOf(answer);
  const word = named(answer);
  if (win >= 0 && win < guesses.length - 1) {
    return gettext("The game ended when you played %(word)s, but more guesses follow it.", { word });
  }
  if (win < 0 && guesses.length < TRIES) {
    return gettext("This game is not over. It should end with %(word)s, or after six guesses.", { word });
  }
  return "";
}

/** @param {boolean} shown */
function showVerdict(shown) {
  byId("verdict").hidden = !shown;
  byId("primer").hidden = shown;
}

/** @param {string} message */
function refuse(message) {
  byId("problem").textContent = message;
  showVerdict(false);
  return [];
}

async function review() {
  const { guesses, answer: typed, hard } = readForm();
  const answer = typed || (guesses.at(-1) ?? "");
  const fault = shapeFault(guesses, answer);
  if (fault) {
    panel.empty();
    refuse(fault);
    return;
  }
  byId("problem").textContent = "";
  writeAddress({ guesses: guesses.join(","), answer: typed, hard: hard && "1" });
  showVerdict(true);
  const ask = (asking) => post("review", { guesses, answer, hardMode: hard, pool: "weighted" }, asking);
  const game = {
    answer,
    hardMode: hard,
    title: gettext("Fivefold review"),
    link: `${location.origin}${site.prefix}review`,
  };
  const draw = async (reply) => [await drawReview({ ...game, ...reply })];
  if (await panel.fill(ask, draw, ({ message }) => refuse(message))) {
    byId("verdict-title").focus({ preventScroll: true });
    const { top } = byId("verdict").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) byId("verdict").scrollIntoView();
  }
}

takeAnyLayout(byId("guesses"));
takeAnyLayout(byId("answer"));
byId("game").addEventListener("submit", (event) => {
  event.preventDefault();
  review();
});

const address = readAddress();
if (address.get("guesses")) {
  byId("guesses").value = address.get("guesses").split(",").map(display).join("\n");
  byId("answer").value = display(address.get("answer") ?? "");
  byId("hard").checked = address.get("hard") === "1";
  review();
}
