import { gettext, pgettext } from "../core/i18n.js";

/** @param {import("../log/games.js").Game} game */
export function titleOf({ kind, number }) {
  if (kind === "practice") return pgettext("game", "Practice");
  if (kind === "challenge") return pgettext("game", "Challenge");
  return gettext("No. %(number)s", { number });
}
