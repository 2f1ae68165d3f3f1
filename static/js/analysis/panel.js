import { ApiError } from "../core/api.js";
import { element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { waitingNote } from "../core/loading.js";

/** One outage fails many panels, so any of their buttons retries them all. @type {Map<Panel, () => void>} */
const retries = new Map();

/** @typedef {Required<import("../core/api.js").Options> & {isWanted: () => boolean}} Asking  For `get` and `post`. */

/** A part of a page that is filled from the API. A late reply never overwrites a newer one. */
export class Panel {
  #latest = 0;
  /** The request that waits for a busy server. @type {AbortController | undefined} */
  #waiting;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
  }

  /**
   * Resolves to whether this reply is the one now shown.
   * @template Reply
   * @param {(asking: Asking) => Promise<Reply>} ask
   * @param {(reply: Reply) => Node[] | Promise<Node[]>} draw
   * @param {(error: ApiError) => Node[]} [explain]  By default, the message and a button that asks again.
   */
  async fill(ask, draw, explain = (error) => this.#offerRetry(error, () => this.fill(ask, draw))) {
    const turn = this.#nextTurn();
    const request = new AbortController();
    const isWanted = () => turn === this.#latest;
    const onWait = (message) => {
      if (!isWanted()) return request.abort();
      this.#waiting = request;
      this.container.replaceChildren(waitingNote(message));
    };
    this.container.setAttribute("aria-busy", "true");
    try {
      const reply = await ask({ signal: request.signal, onWait, isWanted });
      return isWanted() && this.#show(turn, await draw(reply));
    } catch (error) {
      if (!(error instanceof ApiError || request.signal.aborted)) throw error;
      if (isWanted()) this.#show(turn, explain(error));
      return false;
    }
  }

  /** Replies still on their way are dropped. */
  empty() {
    this.#show(this.#nextTurn(), []);
  }

  #nextTurn() {
    this.#waiting?.abort();
    retries.delete(this);
    return ++this.#latest;
  }

  /** @param {ApiError} error @param {() => void} retry */
  #offerRetry(error, retry) {
    retries.set(this, retry);
    const button = element("button", { class: "button small", type: "button" }, gettext("Try again"));
    button.addEventListener("click", () => {
      for (const failed of [...retries.values()]) failed();
    });
    const message = element("p", { role: "alert" }, error.message);
    return [element("div", { class: "callout trouble cluster spread" }, message, button)];
  }

  /** @param {number} turn @param {Node[]} content */
  #show(turn, content) {
    if (turn !== this.#latest) return false;
    this.container.replaceChildren(...content);
    this.container.removeAttribute("aria-busy");
    return true;
  }
}

/**
 * `ask`, answering each question once. A failure is forgotten, so that it can be tried again.
 * @template Reply
 * @param {(...question: any[]) => Promise<Reply>} ask
 * @returns {(...question: any[]) => Promise<Reply>}
 */
export function remembering(ask) {
  const replies = new Map();
  return (...question) => {
    const key = JSON.stringify(question);
    if (!replies.has(key)) {
      replies.set(key, ask(...question));
      replies.get(key).catch(() => replies.delete(key));
    }
    return replies.get(key);
  };
}
