// A reply of /api/review, drawn. The game page imports this on demand, so it fetches what it needs.
import { NO_FIGURE } from "../analysis/figures.js";
import { bar, note, paragraph, readings, sized, wordLink, wordText } from "../analysis/parts.js";
import { wordTiles } from "../board/tiles.js";
import { unreachable } from "../core/api.js";
import { shareOrCopy } from "../core/clipboard.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { look } from "../core/settings.js";
import { site } from "../core/site.js";
import { symbolsFor } from "../core/symbols.js";
import {
  bestWord,
  describeLuck,
  describePool,
  describeSkill,
  describeTurn,
  everydayLabel,
  isWin,
  TOP_SCORE,
} from "./sentences.js";
import { reviewAsText } from "./share-text.js";

/** @typedef {import("./sentences.js").Review} Review */

const WORDS_AT_FIRST = 6;

/** What has been added to the page, by address. @type {Map<string, Promise<void>>} */
const loading = new Map();

/** A failure is forgotten, so that the next call tries again. @param {"link" | "script"} tag @param {string} address */
function load(tag, address) {
  const source = tag === "link" ? "href" : "src";
  const url = new URL(address, import.meta.url).href;
  if ([...document.querySelectorAll(tag)].some((present) => present[source] === url)) return loading.get(url);
  const added = element(tag, { [source]: url, rel: tag === "link" ? "stylesheet" : null });
  const loaded = new Promise((resolve, reject) => {
    added.onload = resolve;
    added.onerror = () => {
      added.remove();
      reject(unreachable());
    };
  });
  document.head.append(added);
  loading.set(url, loaded);
  return loaded;
}

const loadParts = () =>
  Promise.all([
    load("link", "../../css/analysis.css"),
    load("link", "../../css/review.css"),
    load("script", `${location.origin}${site.prefix}analysis-translations.js`),
  ]);

/** @param {string} name @param {number | null} value @param {string} meaning */
const score = (name, value, meaning) =>
  element(
    "div",
    { class: "review-score" },
    element("h3", { class: "eyebrow" }, name),
    paragraph(element("strong", {}, String(value ?? NO_FIGURE)), value === null ? "" : ` / ${TOP_SCORE}`),
    bar(value / TOP_SCORE),
    note(meaning),
  );

/** The field as a funnel. Its widths are logarithmic, or all but the first would be a hair. @param {any[]} turns */
function funnel(turns) {
  const widest = Math.max(2, ...turns.flatMap(({ wordsBefore, wordsAfter }) => [wordsBefore, wordsAfter]));
  const width = (count) => Math.log(Math.max(1, count)) / Math.log(widest);
  const words = (count) => ngettext("%(count)s word", "%(count)s words", count);
  const stage = (label, from, to, outcome, kind = "") =>
    element(
      "li",
      { class: kind },
      label,
      sized(element("span", { class: "funnel-band" }), { from: width(from), to: width(to) }),
      element("span", {}, outcome),
    );
  const start = turns[0].wordsBefore;
  const stages = turns.map((turn) =>
    isWin(turn)
      ? stage(wordText(turn.guess), turn.wordsBefore, 1, gettext("solved"), "won")
      : stage(wordText(turn.guess), turn.wordsBefore, turn.wordsAfter, words(turn.wordsAfter)),
  );
  return element(
    "figure",
    { class: "stack tight" },
    element("figcaption", { class: "eyebrow" }, gettext("How the field narrowed")),
    element(
      "ol",
      { class: "funnel plain" },
      stage(element("span", {}, gettext("Start")), start, start, words(start), "start"),
      ...stages,
    ),
    note(gettext("Each halving of the field takes the same width off the funnel.")),
  );
}

/** @param {string[]} words */
const wordList = (words) => words.flatMap((word, index) => [index ? ", " : "", wordText(word)]);

/** The likeliest words left after a turn. The others that the reply names unfold. @param {any} turn */
function wordsLeft({ remaining, wordsAfter }) {
  const first = [gettext("Left:"), " ", ...wordList(remaining.slice(0, WORDS_AT_FIRST))];
  const rest = remaining.slice(WORDS_AT_FIRST);
  if (!rest.length) return element("p", { class: "remaining" }, ...first);
  const more = gettext("and %(count)s more", { count: formatNumber(wordsAfter - WORDS_AT_FIRST) });
  return element(
    "details",
    { class: "remaining" },
    element("summary", {}, ...first, " ", element("u", {}, more)),
    ...wordList(rest),
    wordsAfter > remaining.length ? "…" : "",
  );
}

/** @param {Review} review @param {number} index */
function turnItem(review, index) {
  const turn = review.turns[index];
  const after = isWin(turn) ? "✓" : formatNumber(turn.wordsAfter);
  const label = everydayLabel(turn);
  return element(
    "li",
    { class: "review-turn" },
    element("h3", { class: "eyebrow" }, gettext("Guess %(number)s", { number: index + 1 })),
    wordTiles(turn.guess, turn.feedback),
    readings([
      [gettext("Words"), `${formatNumber(turn.wordsBefore)} → ${after}`],
      [gettext("Skill"), String(turn.skill)],
      [gettext("Luck"), String(turn.luck ?? NO_FIGURE)],
      [gettext("Best"), wordLink(bestWord(turn))],
    ]),
    paragraph(describeTurn(review, index)),
    element(
      "div",
      { class: "review-words note" },
      label && element("p", { class: "everyday" }, label, " ", wordLink(turn.bestEveryday.word)),
      isWin(turn) ? "" : wordsLeft(turn),
    ),
  );
}

/** @param {Review} review */
function sharing(review) {
  const label = gettext("Share this review");
  const button = element("button", { class: "button", type: "button" }, label);
  const status = element("p", { class: "note", role: "status" });
  const field = element("textarea", {
    class: "field",
    rows: 8,
    readonly: "",
    hidden: "",
    "aria-label": label,
  });
  button.addEventListener("click", () =>
    shareOrCopy(reviewAsText(review, symbolsFor(look())), field, status),
  );
  return element("div", { class: "cluster review-share" }, button, status, field);
}

/** @param {Review} review @returns {Promise<HTMLElement>} */
export async function drawReview(review) {
  const { turns, skill, luck } = review;
  await loadParts();
  const drawn = element(
    "div",
    { class: "review" },
    element(
      "div",
      { class: "review-scores" },
      score(gettext("Skill"), skill, describeSkill(review)),
      score(gettext("Luck"), luck, describeLuck(luck)),
    ),
    sharing(review),
    funnel(turns),
    element("ol", { class: "plain" }, ...turns.map((_, index) => turnItem(review, index))),
    note(
      describePool(review),
      " ",
      gettext(
        "Skill compares a guess with the best one, using only what you knew then; the game’s skill leaves out your opener. Luck compares your colours with all you might have got, and 50 is ordinary.",
      ),
    ),
  );
  return sized(drawn, { length: turns[0].feedback.length });
}

/** @param {HTMLElement} container @param {any} reply  Of /api/review. @param {import("./sentences.js").Game} game */
export async function renderReview(container, reply, game) {
  container.replaceChildren(await drawReview({ ...game, ...reply }));
}
