// What a shared game says, as pure functions. It never holds a letter of the game.
import { markName } from "../board/feedback.js";
import { gettext, ngettext, pgettext } from "../core/i18n.js";
import { site, USUAL_LENGTH } from "../core/site.js";
import { today } from "../core/today.js";
import { scoreOf } from "../log/games.js";

/** @typedef {import("../log/games.js").Game} Game */

// Squares have no direction of their own, so this mark lays them out as a right-to-left board was.
const ROW_START = site.direction === "rtl" ? "\u200f" : "";

/** @param {Game} game */
export function nameOf({ kind, number, feedback: [{ length }] }) {
  const name = { practice: pgettext("game", "Practice"), challenge: pgettext("game", "Challenge") }[kind];
  const letters = ngettext("%(count)s letter", "%(count)s letters", length);
  return `Fivefold ${name ?? `#${number}`}${length === USUAL_LENGTH ? "" : ` (${letters})`}`;
}

/** Where anyone can play the same word. @param {Game} game @param {string} home  The address of its bank. */
export function linkOf({ kind, date, challenge, wordId }, home) {
  if (challenge) return `${home}challenge?c=${challenge}`;
  if (kind === "practice") return `${home}?practice&word=${wordId}`;
  return kind === "archive" || date < today?.date ? `${home}?date=${date}` : home;
}

/** @param {Game} game @param {string} home @param {string[]} rows */
const framed = (game, home, rows) =>
  [`${nameOf(game)} ${scoreOf(game)}`, "", ...rows, "", linkOf(game, home)].join("\n");

/** @param {Game} game @param {string} home @param {Record<string, string>} symbols */
export function shareAsGrid(game, home, symbols) {
  const rows = game.feedback.map((marks) => ROW_START + [...marks].map((mark) => symbols[mark]).join(""));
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
