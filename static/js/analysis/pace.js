// Advice, reviews and ranks share a limit of 120 a minute. This pace leaves some of it for the player's other tabs.
const BURST = 20;
const GAP_MS = 700;

/** Lets a few requests go at once, and the rest at even gaps: at most 106 in any minute. */
export class Pace {
  #due = -Infinity;

  /** The milliseconds that the next request must wait. @param {number} now */
  delay(now) {
    return Math.max(0, this.#due - now - (BURST - 1) * GAP_MS);
  }

  /** A request is sent. @param {number} now */
  count(now) {
    this.#due = Math.max(this.#due, now) + GAP_MS;
  }
}
