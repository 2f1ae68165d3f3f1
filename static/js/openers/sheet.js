// An opener's cheat sheet, which the server works out in the background.

import { note, paragraph, wordLink } from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { markName, STATE_OF_MARK } from "../board/feedback.js";
import { wordTiles } from "../board/tiles.js";
import { ApiError, get, pause } from "../core/api.js";
import { announce, element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { failureNote, waitingNote } from "../core/loading.js";

/** @typedef {{word: string, everyday: boolean, hardMode: boolean}} Choice */

/** By the reason for a wait. With any other reason, waiting would not help. @type {Record<string, number>} */
const POLL_MS = { working: 1000, no_worker: 5000 };

/** Shows one sheet at a time: asking for another drops the one that is on its way. */
export class SheetPanel {
  #asking = new AbortController();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
  }

  empty() {
    this.#asking.abort();
    this.container.replaceChildren();
  }

  /** @param {Choice} choice */
  async show(choice) {
    this.empty();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const fail = (why) => this.container.replaceChildren(failureNote(why, () => this.show(choice)));
    try {
      const reply = await this.#await(choice, signal);
      if (reply.pending) return fail({ message: reply.message, passing: true });
      this.container.replaceChildren(drawSheet(reply, choice));
      announce(title(reply.word));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      fail(error);
    }
  }

  /** The sheet, or a reply that says why there will be none. @param {Choice} choice @param {AbortSignal} signal */
  async #await({ word, ...query }, signal) {
    const status = waitingNote("");
    this.container.append(status);
    const onWait = (/** @type {string} */ sentence) => {
      if (status.textContent !== sentence) status.textContent = sentence;
    };
    for (;;) {
      const reply = await get(`openers/${encodeURIComponent(word)}/sheet`, query, { signal, onWait });
      signal.throwIfAborted();
      if (!(reply.reason in POLL_MS)) return reply;
      onWait(reply.message);
      await pause(POLL_MS[reply.reason], signal);
    }
  }
}

/** @param {string} word */
const title = (word) => gettext("What to play after %(word)s", { word: named(word) });

/** @param {any} sheet @param {Choice} choice */
function summary({ mean, failed }, { everyday, hardMode }) {
  return [
    everyday ? gettext("In everyday words.") : gettext("In the best words, however rare."),
    hardMode ? gettext("For hard mode.") : "",
    gettext("Play on as well, and you find one of our likely answers in %(mean)s guesses on average.", {
      mean: formatNumber(mean, 2),
    }),
    failed
      ? ngettext(
          "%(count)s answer then takes more than six.",
          "%(count)s answers then take more than six.",
          failed,
        )
      : "",
  ]
    .filter(Boolean)
    .join(" ");
}

const legend = () =>
  element(
    "ul",
    { class: "plain cluster sheet-legend" },
    ...[..."xyg"].map((mark) =>
      element(
        "li",
        {},
        element("span", { class: "tile", "data-state": STATE_OF_MARK[mark] }),
        markName(mark),
      ),
    ),
  );

/** @param {string} opener @param {{feedback: string[], count: number, guess: string}} row */
const sheetRow = (opener, { feedback, count, guess }) =>
  element(
    "li",
    {},
    wordTiles(opener, feedback),
    wordLink(guess),
    element("span", { class: "note" }, formatNumber(count)),
  );

/** @param {any} sheet  A finished reply of /api/openers/<word>/sheet. @param {Choice} choice */
function drawSheet(sheet, choice) {
  const print = element("button", { class: "button small", type: "button" }, gettext("Print"));
  print.addEventListener("click", () => window.print());
  return element(
    "article",
    { class: "card stack tight cheat-sheet" },
    element("div", { class: "cluster spread" }, element("h3", {}, title(sheet.word)), print),
    paragraph(summary(sheet, choice)),
    note(
      gettext(
        "Find your colours, tile by tile from the first, and play the word beside them. The number is how many likely answers still fit. If your colours are not here, the answer is not one of ours.",
      ),
    ),
    legend(),
    element("ul", { class: "plain sheet-rows" }, ...sheet.rows.map((row) => sheetRow(sheet.word, row))),
  );
}
