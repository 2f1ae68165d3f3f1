// A review as text to share. It never holds a letter of the game, and the solver reads its grid back.
import { NO_FIGURE } from "../analysis/figures.js";
import { directed } from "../analysis/words.js";
import { gettext } from "../core/i18n.js";
import { scoreOf } from "../log/games.js";
import { isWin } from "./sentences.js";

/**
 * The figures stand bare under one legend: that fits a phone's line, and no label is taken for a guess.
 * @param {import("./sentences.js").Review} review @param {Record<string, string>} symbols
 */
export function reviewAsText({ turns, skill, luck, hardMode, title, link }, symbols) {
  const score = scoreOf({ feedback: turns.map(({ feedback }) => feedback.join("")), hardMode });
  const rows = turns.map((turn) => {
    const figures = [isWin(turn) ? 0 : turn.wordsAfter, turn.skill, turn.luck ?? NO_FIGURE];
    return `${directed(turn.feedback.map((mark) => symbols[mark]).join(""))} ${figures.join(" · ")}`;
  });
  return [
    `${title} ${score}`,
    gettext("Skill %(skill)s, luck %(luck)s", { skill, luck: luck ?? NO_FIGURE }),
    "",
    gettext("Words left · skill · luck"),
    ...rows,
    "",
    link,
  ].join("\n");
}
