// A reply of /api/review, drawn. The game page imports this on demand, so it fetches what it needs.
import { bar, note, paragraph, readings, sized, wordText } from "../analysis/parts.js";
import { wordTiles } from "../board/tiles.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { site } from "../core/site.js";
import { describeLuck, describeSkill, describeTurn, isBest, isWin } from "./sentences.js";

const TOP_SCORE = 99;
const NO_SCORE = "—";

/** Resolves on failure too: a plain or English review is better than none. @param {"link" | "script"} tag @param {string} address */
function load(tag, address) {
  const source = tag === "link" ? "href" : "src";
  const url = new URL(address, import.meta.url).href;
  if ([...document.querySelectorAll(tag)].some((present) => present[source] === url))
    return Promise.resolve();
  const added = element(tag, { [source]: url, rel: tag === "link" ? "stylesheet" : null });
  document.head.append(added);
  return new Promise((resolve) => {
    added.onload = added.onerror = resolve;
  });
}

const loaded = Promise.all([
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
    paragraph(element("strong", {}, String(value ?? NO_SCORE)), value === null ? "" : ` / ${TOP_SCORE}`),
    bar(value / TOP_SCORE),
    note(meaning),
  );

/** The field as a funnel. Its widths are logarithmic, or all but the first would be a hair. @param {any[]} turns */
function funnel(turns) {
  const widest = Math.max(2, ...turns.flatMap(({ wordsBefore, wordsAfter }) => [wordsBefore, wordsAfter]));
  const width = (count) => Math.log(Math.max(1, count)) / Math.log(widest);
  const words = (count) => ngettext("%(count)s word", "%(count)s words", count);
  const stage = (label, from, to, outcome, look = "") =>
    element(
      "li",
      { class: look },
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

/** @param {any} turn @param {number} index @param {any[]} turns */
function turnItem(turn, index, turns) {
  const after = isWin(turn) ? "✓" : formatNumber(turn.wordsAfter);
  const best = isBest(turn) ? turn.guess : turn.best.word;
  return element(
    "li",
    { class: "review-turn" },
    element("h3", { class: "eyebrow" }, gettext("Guess %(number)s", { number: index + 1 })),
    wordTiles(turn.guess, turn.feedback),
    readings([
      [gettext("Words"), `${formatNumber(turn.wordsBefore)} → ${after}`],
      [gettext("Skill"), String(turn.skill)],
      [gettext("Luck"), String(turn.luck ?? NO_SCORE)],
      [gettext("Best"), wordText(best)],
    ]),
    paragraph(describeTurn(turn, turns[index + 1])),
  );
}

/** @param {any} review  A reply of /api/review. @returns {Promise<HTMLElement>} */
export async function drawReview({ turns, skill, luck }) {
  await loaded;
  return element(
    "div",
    { class: "review" },
    element(
      "div",
      { class: "review-scores" },
      score(gettext("Skill"), skill, describeSkill(skill)),
      score(gettext("Luck"), luck, describeLuck(luck)),
    ),
    funnel(turns),
    element("ol", { class: "plain" }, ...turns.map(turnItem)),
    note(
      gettext(
        "Skill compares a guess with the best one, using only what you knew then; the game’s skill leaves out your opener. Luck compares your colours with all you might have got, and 50 is ordinary.",
      ),
    ),
  );
}

/** @param {HTMLElement} container @param {any} review  A reply of /api/review. */
export async function renderReview(container, review) {
  container.replaceChildren(await drawReview(review));
}
