// How far a set has been played, as pure functions.
import { gettext } from "../core/i18n.js";
import { distinct, isFinished, isWon, scoreOf } from "../log/games.js";

/** @typedef {import("../log/games.js").Game} Game */
/** @typedef {(Game | undefined)[]} Progress  Each word's game, once it is finished. */

/** @param {Game[]} log @param {string} token @param {number} count @returns {Progress} */
export function progressOf(log, token, count) {
  const games = distinct(log).filter((game) => game.challenge === token && isFinished(game));
  return Array.from({ length: count }, (_, index) => games.find((game) => game.index === index));
}

/** The word to open: a finished one that was asked for, else the next. @param {Progress} progress @param {number} wanted */
export function indexToOpen(progress, wanted) {
  if (progress[wanted]) return wanted;
  return progress.includes(undefined) ? progress.indexOf(undefined) : progress.length - 1;
}

/** @param {Progress} progress */
export const tallyOf = (progress) =>
  gettext("Solved: %(solved)s of %(days)s", {
    solved: progress.filter((game) => game && isWon(game)).length,
    days: progress.length,
  });

/** It holds no letter of any word. @param {string} title @param {Progress} progress @param {string} link */
export function summaryOf(title, progress, link) {
  const lines = progress.flatMap((game, index) =>
    game ? `${index + 1}. ${isWon(game) ? "✅" : "❌"} ${scoreOf(game)}` : [],
  );
  return [title ? `Fivefold: ${title}` : "Fivefold", tallyOf(progress), "", ...lines, "", link].join("\n");
}
