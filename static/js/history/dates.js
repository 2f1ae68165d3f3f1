// When games were played, in the reader's own time zone.
import { locale } from "../core/i18n.js";
import { playedAt } from "./figures.js";

/** @typedef {import("./figures.js").Game} Game */

// Made once: a format costs far more to make than to use.
const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

/** @param {Game} game */
export const formatDate = (game) => days.format(new Date(playedAt(game)));

/** @param {Game} earlier @param {Game} later */
export const formatSpan = (earlier, later) =>
  days.formatRange(new Date(playedAt(earlier)), new Date(playedAt(later)));
