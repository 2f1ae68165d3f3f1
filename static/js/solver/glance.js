import { byId } from "../core/dom.js";
import { display } from "../core/site.js";

/**
 * The strip between the board and the keyboard. Its elements stay put and only their text changes,
 * so that a reply never takes the focus away from one of its buttons.
 */
export class Glance {
  /** @type {{headline?: string, subline?: string, word?: string | null, failure?: string}} */
  #verdict = {};
  /** @type {string | Node} */
  #remark = "";
  /** @type {string | undefined} */
  #remarkedWord;

  /** @param {import("./advice.js").Actions & {onRetry: () => void}} actions */
  constructor({ onPick, onAvoid, onRetry }) {
    byId("refuse").addEventListener("click", () => onAvoid(this.#verdict.word));
    byId("suggested").addEventListener("click", () => onPick(this.#verdict.word));
    byId("retry").addEventListener("click", onRetry);
  }

  /** @param {{headline?: string, subline?: string, word?: string | null, failure?: string}} verdict */
  show(verdict) {
    this.#verdict = verdict;
    this.#paint();
  }

  /**
   * A remark takes the verdict's place, until it is replaced with "". A failure outranks it.
   * @param {string | Node} text @param {string} [word]  What it is about. The advised word can still be refused.
   */
  remark(text, word) {
    this.#remark = text;
    this.#remarkedWord = word;
    this.#paint();
  }

  #paint() {
    const { headline, subline, word, failure } = this.#verdict;
    const texts = failure
      ? { failure }
      : this.#remark
        ? { remark: this.#remark }
        : { headline, subline, suggested: word && display(word) };
    for (const id of ["headline", "subline", "suggested", "remark", "failure"]) {
      byId(id).replaceChildren(texts[id] ?? "");
    }
    byId("suggestion").hidden = !texts.suggested;
    byId("refuse").hidden = !word || !(texts.suggested || word === this.#remarkedWord);
    byId("retry").hidden = !failure;
  }
}
