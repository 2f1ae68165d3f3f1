// Keeps the advice, and the score of the player's own idea, in step with the board.
import { Panel } from "../analysis/panel.js";
import { paragraph } from "../analysis/parts.js";
import { askForWord, isWord, named } from "../analysis/words.js";
import { takeAnyLayout } from "../board/word-field.js";
import { announce, byId, element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { waitingNote } from "../core/loading.js";
import { normalise, TRIES } from "../core/site.js";
import { drawDetails, drawVerdict } from "./advice.js";
import { askSolver } from "./asking.js";
import { aboutIdea, headline, isOver, rowsAtFault, subline } from "./sentences.js";

/** @typedef {import("./sentences.js").Situation} Situation */
/** @typedef {import("../analysis/panel.js").Asking} Asking */

// Advice for an earlier board may stand in for this long, which spares a quick reply from flickering.
const STALE_MS = 2000;

/** @param {Situation} situation */
const questionFor = ({ rows, pool, hard, avoid }) => ({
  rows: rows.map(({ guess, result }) => ({ guess, result })),
  pool,
  hardMode: hard,
  everyday: pool === "weighted",
  avoid,
});

/** Beside the optimum for Fivefold's answers stands what the everyday advice costs. @param {Situation} situation @param {Asking} asking */
async function adviceFor(situation, asking) {
  const question = questionFor(situation);
  if (situation.pool !== "answers" || situation.rows.length === TRIES) return askSolver(question, asking);
  const everyday = await askSolver(questionFor({ ...situation, pool: "weighted" }), asking);
  return askSolver({ ...question, consider: everyday.best?.word }, asking);
}

export class Adviser {
  #panel = new Panel(byId("advice"));
  #ideaPanel = new Panel(byId("idea-score"));
  /** @type {Situation | undefined} */
  #situation;
  #failed = false;
  #glance;
  #actions;

  /**
   * @param {import("./glance.js").Glance} glance
   * @param {import("./advice.js").Actions & {pointAt: (rows: number[]) => void}} actions
   */
  constructor(glance, actions) {
    this.#glance = glance;
    this.#actions = actions;
    takeAnyLayout(byId("idea-word"));
    byId("idea").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#scoreIdea(normalise(byId("idea-word").value));
    });
  }

  /** Asks unless this is what was last asked, and that did not fail. @param {Situation} situation */
  advise(situation) {
    if (!this.#failed && JSON.stringify(situation) === JSON.stringify(this.#situation)) return;
    const speaks = Boolean(this.#situation) || situation.rows.length > 0;
    if (this.#failed) this.#glance.show({});
    this.#situation = situation;
    this.#failed = false;
    this.#ideaPanel.empty();
    this.#panel.fill(
      (asking) => this.#ask(situation, asking),
      (advice) => this.#show(advice, situation, speaks),
      ({ message }) => {
        this.#failed = true;
        this.#withdraw({ failure: message });
        return [element("p", { class: "callout" }, gettext("No advice yet. Your board is as you left it."))];
      },
    );
  }

  /** @param {Situation} situation @param {Asking} asking */
  async #ask(situation, asking) {
    const stale = setTimeout(() => {
      if (!asking.isWanted()) return;
      const message = gettext("Working it out…");
      this.#panel.container.replaceChildren(waitingNote(message));
      this.#withdraw({ subline: message });
    }, STALE_MS);
    const onWait = (message) => {
      clearTimeout(stale);
      asking.onWait(message);
      if (asking.isWanted()) this.#withdraw({ subline: message });
    };
    return adviceFor(situation, { ...asking, onWait }).finally(() => clearTimeout(stale));
  }

  /** Takes down all that was said of an earlier board. @param {{subline?: string, failure?: string}} reason */
  #withdraw(reason) {
    this.#glance.show(reason);
    this.#actions.pointAt([]);
    byId("details").replaceChildren();
    byId("idea").hidden = true;
    announce(reason.failure ?? reason.subline);
  }

  /** @param {any} advice @param {Situation} situation @param {boolean} speaks */
  #show(advice, situation, speaks) {
    const word = isOver(advice, situation) ? null : advice.suggestedGuess;
    const verdict = { headline: headline(advice, situation), subline: subline(advice, situation), word };
    this.#glance.show(verdict);
    const spoken = [
      verdict.headline,
      verdict.subline,
      word && gettext("Best guess: %(word)s", { word: named(word) }),
    ];
    if (speaks) announce(spoken.filter(Boolean).join(". "));
    this.#actions.pointAt(rowsAtFault(advice, situation));
    byId("idea").hidden = !word;
    byId("details").replaceChildren(...drawDetails(advice, situation, this.#actions));
    return drawVerdict(advice, situation, this.#actions);
  }

  /** @param {string} word */
  #scoreIdea(word) {
    const situation = this.#situation;
    this.#ideaPanel.empty();
    if (!isWord(word)) {
      byId("idea-score").append(element("p", { class: "error" }, askForWord()));
      return;
    }
    this.#ideaPanel.fill(
      (asking) => askSolver({ ...questionFor(situation), consider: word }, asking),
      (advice) => (advice.best ? [paragraph(aboutIdea(advice, situation))] : []),
    );
  }
}
