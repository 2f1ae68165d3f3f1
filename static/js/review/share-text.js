// A review as text to share. It never holds a letter of the game, and the solver reads its grid back.
import { directed } from "../analysis/words.js";
import { gettext } from "../core/i18n.js";
import { TRIES } from "../core/site.js";
import { isWin, NO_SCORE } from "./sentences.js";

/**
 * The figures stand bare under one legend: that fits a phone's line, and no label is taken for a guess.
 * @param {import("./sentences.js").Review} review @param {Record<string, string>} symbols
 */
export function reviewAsText({ turns, skill, luck, hardMode, title, link }, symbols) {
  const score = `${isWin(turns.at(-1)) ? turns.length : "X"}/${TRIES}${hardMode ? "*" : ""}`;
  const rows = turns.map((turn) => {
    const figures = [isWin(turn) ? 0 : turn.wordsAfter, turn.skill, turn.luck ?? NO_SCORE];
    return `${directed(turn.feedback.map((mark) => symbols[mark]).join(""))} ${figures.join(" · ")}`;
  });
  return [
    `${title} ${score}`,
    gettext("Skill %(skill)s, luck %(luck)s", { skill, luck: luck ?? NO_SCORE }),
    "",
    gettext("Words left · skill · luck"),
    ...rows,
    "",
    link,
  ].join("\n");
}
