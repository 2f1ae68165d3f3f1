// A long list of questions for the server, asked one at a time at the player's wish.
import { Pace } from "../analysis/pace.js";
import { ApiError, pause } from "../core/api.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";

/**
 * @template Item
 * @typedef {object} Work
 * @property {() => Item[]} items  In the order to ask about them.
 * @property {(item: Item) => string} nameOf
 * @property {(item: Item) => boolean} isKnown
 * @property {(item: Item) => boolean} canAsk
 * @property {(item: Item, options: import("../core/api.js").Options) => Promise<void>} ask  Keeps the answer.
 * @property {(count: number) => string} offer  The button's text.
 * @property {() => void} onAnswer
 */

const pace = new Pace();
/** @type {Errand | null} */
let lastStarted = null;

/** One tab works at a time, where the browser has locks: plain HTTP has none. @param {AbortSignal} signal @param {() => Promise<void>} work */
const inTurn = (signal, work) => navigator.locks?.request("fivefold-marks", { signal }, work) ?? work();

/** Runs the controls of templates/game/errand.html. */
export class Errand {
  /** @type {AbortController | null} */
  #running = null;
  /** The names of items that the server will never answer for. @type {Set<string>} */
  #refused = new Set();

  /** @param {HTMLElement} frame @param {Work<any>} work */
  constructor(frame, work) {
    this.frame = frame;
    this.work = work;
    this.button = frame.querySelector("button");
    this.button.addEventListener("click", () => (this.#running ? this.stop() : this.#start()));
  }

  stop() {
    this.#running?.abort();
  }

  render() {
    const items = this.work.items();
    const left = items.filter((item) => this.#isOpen(item)).length;
    const done = items.filter(this.work.isKnown).length;
    const refused = items.length - left - done;
    this.button.textContent = this.#running ? gettext("Stop") : this.work.offer(left);
    if (!left && document.activeElement === this.button) this.frame.focus({ preventScroll: true });
    this.button.hidden = !left;
    this.frame.querySelector(".gauge").style.setProperty("--share", done / items.length || 0);
    this.frame.querySelector(".errand-progress").hidden = !(left && (done || this.#running));
    this.#say(
      "count",
      gettext("%(done)s of %(all)s", { done: formatNumber(done), all: formatNumber(items.length) }),
    );
    const refusal = ngettext(
      "%(count)s is left out, as the solver cannot judge it.",
      "%(count)s are left out, as the solver cannot judge them.",
      refused,
    );
    this.#say("refused", refused ? refusal : "");
  }

  /** @param {string} part @param {string} text */
  #say(part, text) {
    const place = this.frame.querySelector(`[data-part=${part}]`);
    // A screen reader would say the same text again.
    if (place.textContent !== text) place.textContent = text;
  }

  /** @param {any} item */
  #isOpen(item) {
    return !this.work.isKnown(item) && this.work.canAsk(item) && !this.#refused.has(this.work.nameOf(item));
  }

  async #start() {
    lastStarted?.stop();
    lastStarted = this;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#say("failure", "");
    this.render();
    const queued = setTimeout(() => this.#say("status", gettext("Waiting for another tab…")), 1000);
    try {
      await inTurn(signal, () => {
        clearTimeout(queued);
        return this.#askAll(signal);
      });
    } catch (error) {
      if (error instanceof ApiError) this.#say("failure", error.message);
      else if (!signal.aborted) throw error;
    } finally {
      clearTimeout(queued);
      this.#running = null;
      this.#say("status", "");
      this.render();
    }
  }

  /** @param {AbortSignal} signal */
  async #askAll(signal) {
    const next = () => this.work.items().find((item) => this.#isOpen(item));
    const onWait = (text) => this.#say("status", text);
    for (let item = next(); item; item = next()) {
      this.#say("status", "");
      await pause(pace.delay(performance.now()), signal);
      pace.count(performance.now());
      try {
        await this.work.ask(item, { signal, onWait });
      } catch (error) {
        if (!(error instanceof ApiError) || error.passing) throw error;
        this.#refused.add(this.work.nameOf(item));
      }
      this.work.onAnswer();
    }
  }
}
