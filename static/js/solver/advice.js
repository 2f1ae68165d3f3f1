// Drawing a reply of /api/solver.
import { queryOf } from "../analysis/address.js";
import { formatChance } from "../analysis/figures.js";
import { meaningLink, note, paragraph, table, wordButton } from "../analysis/parts.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { display, site } from "../core/site.js";
import { knownSoFar, lettersToTry } from "./known.js";
import * as say from "./sentences.js";

/** @typedef {import("./sentences.js").Situation} Situation */
/** @typedef {(word: string) => void} Pick */
/** @typedef {{onPick: Pick, onAvoid: Pick}} Actions */

const WORDS_AT_FIRST = 28;

/** @param {...any} parts */
const present = (...parts) => parts.filter(Boolean);

/** @param {string} id @param {string} title @param {...any} content  What is falsy is left out. */
const card = (id, title, ...content) =>
  element(
    "section",
    { id, class: "card stack tight" },
    element("h2", { class: "eyebrow" }, title),
    ...present(...content),
  );

/** @param {string} text @param {() => void} onClick */
function quietButton(text, onClick) {
  const button = element("button", { class: "button small quiet", type: "button" }, text);
  button.addEventListener("click", onClick);
  return button;
}

/** @param {any} advice @param {Situation} situation @param {Actions} actions */
function bestGuess(advice, situation, { onPick, onAvoid }) {
  const { word } = advice.best;
  const { badge, sure, text } = say.aboutProof(advice, situation);
  const beside = present(
    badge && element("span", { class: sure ? "badge sure" : "badge" }, badge),
    quietButton(gettext("My game refuses it"), () => onAvoid(word)),
  );
  const everyday = say.aboutEveryday(advice, situation);
  return card(
    "best",
    situation.rows.length ? gettext("Best guess") : gettext("Recommended opener"),
    element(
      "div",
      { class: "cluster" },
      wordButton(word, onPick, "chip large"),
      meaningLink(word),
      ...beside,
    ),
    paragraph(say.aboutBest(advice, situation)),
    everyday && element("p", { id: "everyday" }, everyday),
    text && note(text),
  );
}

/** @param {any[]} suggestions @param {Pick} onPick */
function mostInformative(suggestions, onPick) {
  const title = gettext("Most informative matches");
  const rows = suggestions.map(({ word, bits, expectedLeft }) => [
    element("span", { class: "advised" }, wordButton(word, onPick), meaningLink(word)),
    formatNumber(bits, 2),
    formatNumber(expectedLeft, 1),
  ]);
  return card(
    "suggestions",
    title,
    table(title, [gettext("Word"), gettext("Bits"), gettext("Words left")], rows),
    note(gettext("Words left is an average. Each bit halves the field.")),
  );
}

/** @param {string[]} words @param {Pick} onPick @param {number[]} [chances] */
const chips = (words, onPick, chances) =>
  words.map((word, index) =>
    element(
      "li",
      {},
      wordButton(word, onPick),
      chances ? element("span", { class: "chance" }, formatChance(chances[index])) : "",
    ),
  );

/** @param {number} shown @param {number} count */
const partOf = (shown, count) =>
  shown < count ? gettext("The first %(shown)s of %(count)s.", { shown, count: formatNumber(count) }) : "";

/** @param {any} advice @param {Situation} situation @param {Pick} onPick */
function matchingWords(advice, situation, onPick) {
  const { candidates, count } = advice;
  // One word's 100% would claim that we know every word.
  const chances = count > 1 ? advice.chances : undefined;
  const items = chips(candidates, onPick, chances);
  const list = element("ul", { class: "chips plain" }, ...items.slice(0, WORDS_AT_FIRST));
  const order = chances
    ? gettext("Likeliest first, with our estimate of each word’s chance.")
    : gettext("Common letters come first.");
  const caption = () =>
    present(
      partOf(list.children.length, count),
      count > 1 && order,
      !say.isOver(advice, situation) && gettext("Pick a word to put it on the board."),
    ).join(" ");
  const footer = element("div", { class: "cluster spread" }, note(caption()));
  if (candidates.length > WORDS_AT_FIRST) {
    const showMore = () => {
      list.append(...items.slice(WORDS_AT_FIRST));
      items[WORDS_AT_FIRST].firstChild.focus();
      footer.replaceChildren(note(caption()));
    };
    footer.append(quietButton(gettext("Show more"), showMore));
  }
  const withheld = gettext("We withhold some offensive words, and at least one of them fits too.");
  return card(
    "candidates",
    say.countOf(advice),
    list,
    footer,
    advice.withheld && situation.rows.length && element("p", { id: "withheld", class: "note" }, withheld),
  );
}

/** @param {any} advice @param {Pick} onPick */
const otherWords = ({ others, otherCount }, onPick) =>
  card(
    "others",
    ngettext("%(count)s other valid word", "%(count)s other valid words", otherCount),
    element("ul", { class: "chips plain" }, ...chips(others, onPick)),
    note(
      [partOf(others.length, otherCount), gettext("Fivefold never sets these, but another game might.")].join(
        " ",
      ),
    ),
  );

/** @param {any} advice @param {Situation} situation */
function solved(advice, situation) {
  const guesses = situation.rows.map(({ guess }) => guess).join(",");
  const href = `${site.prefix}review${queryOf({ guesses, hard: situation.hard && "1" })}`;
  return card(
    "solved",
    say.headline(advice, situation),
    paragraph(gettext("Well done. See how much of it was skill and how much was luck.")),
    paragraph(element("a", { class: "button", href }, gettext("Review this game"))),
  );
}

/** @param {any} advice @param {Situation} situation */
const nothingFits = (advice, situation) =>
  element(
    "section",
    { id: "conflict", class: "callout trouble stack tight" },
    element("h2", {}, say.headline(advice, situation)),
    paragraph(element("strong", {}, say.fault(advice, situation))),
    paragraph(say.remedy(advice)),
  );

/** What to play, or why there is nothing to. @param {any} advice @param {Situation} situation @param {Actions} actions @returns {Node[]} */
export function drawVerdict(advice, situation, actions) {
  if (say.isSolved(advice, situation)) return [solved(advice, situation)];
  if (!advice.count) return [nothingFits(advice, situation)];
  const fallback = gettext("None of our likely answers fits, so these are all the valid words that do.");
  const lost = gettext("All six guesses are used. These words still fit.");
  return present(
    advice.fellBack && element("p", { id: "fallback", class: "callout" }, fallback),
    say.isOver(advice, situation)
      ? card("lost", say.headline(advice, situation), paragraph(lost))
      : bestGuess(advice, situation, actions),
  );
}

/** The words that fit, and what is known of them. @param {any} advice @param {Situation} situation @param {Actions} actions @returns {Node[]} */
export function drawDetails(advice, situation, { onPick }) {
  if (say.isSolved(advice, situation) || !advice.count) return [];
  const hasChoice = advice.count > 1 && !say.isOver(advice, situation);
  const extras = present(
    hasChoice && advice.suggestions.length && mostInformative(advice.suggestions, onPick),
    hasChoice &&
      advice.bestLetters.length &&
      card("best-letters", gettext("Letters to try"), ...lettersToTry(advice.bestLetters)),
    situation.rows.length && card("known", gettext("Known so far"), ...knownSoFar(advice.known)),
  );
  return present(
    matchingWords(advice, situation, onPick),
    advice.otherCount && otherWords(advice, onPick),
    element("div", { class: "columns" }, ...extras),
  );
}

/** Each is a button that brings its word back. @param {string[]} words @param {Pick} onRestore */
export const drawAvoided = (words, onRestore) =>
  words.map((word) => {
    const button = wordButton(word, onRestore, "chip removable");
    button.setAttribute("aria-label", gettext("Bring back %(word)s", { word: display(word) }));
    return element("li", {}, button);
  });
