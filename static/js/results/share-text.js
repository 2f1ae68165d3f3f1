// What a shared game says, as pure functions. It never holds a letter of the game.
import { markName } from "../board/feedback.js";
import { gettext, pgettext } from "../core/i18n.js";
import { scoreOf } from "../log/games.js";

/** @typedef {import("../log/games.js").Game} Game */

/** @param {Game} game @param {string} home  The address of the game's language. @param {string[]} rows */
function framed(game, home, rows) {
  const { kind, number, date, challenge } = game;
  const name = { practice: pgettext("game", "Practice"), challenge: pgettext("game", "Challenge") }[kind];
  const path = { archive: `?date=${date}`, challenge: `challenge?c=${challenge}` }[kind] ?? "";
  return [`Fivefold ${name ?? `#${number}`} ${scoreOf(game)}`, "", ...rows, "", home + path].join("\n");
}

/** @param {Game} game @param {string} home @param {Record<string, string>} symbols */
export function shareAsGrid(game, home, symbols) {
  const rows = game.feedback.map((marks) => [...marks].map((mark) => symbols[mark]).join(""));
  return framed(game, home, rows);
}

/**
 * For screen readers, which name the squares by colour and not by meaning.
 * @param {Game} game @param {string} home
 */
export function shareAsText(game, home) {
  const rows = game.feedback.map((marks, row) => {
    return `${gettext("Row %(number)s", { number: row + 1 })}: ${[...marks].map(markName).join(", ")}`;
  });
  return framed(game, home, rows);
}
