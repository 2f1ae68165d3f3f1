// What the server has worked out for this page, kept. docs/history.md describes the format.

/** @typedef {import("./figures.js").Game} Game */
/** @typedef {[number | null, number | null]} Pair  Skill and luck; or a rank, and how many were ranked. */
/** @typedef {{games: Record<string, Pair>, openers: Record<string, Pair>}} Kept */

const VERSION = 1;

/** Short, and the same after an export and an import. @param {Game} game  A finished one. */
export const nameOf = ({ finishedAt, word }) => Date.parse(finishedAt).toString(36) + word;

/** @param {any} value */
const isPair = (value) =>
  Array.isArray(value) &&
  value.length === 2 &&
  value.every((figure) => figure === null || (Number.isInteger(figure) && figure >= 0));

/** What is damaged is dropped, since it can be worked out again. @param {string | null} text @returns {any} */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** One language's marks and ranks. Without working storage they last as long as the page. */
export class Marks {
  /** @type {Map<string, Pair>} */
  games = new Map();
  /** @type {Map<string, Pair>} */
  openers = new Map();
  /** Whether the last write failed. */
  unsaved = false;

  /** @param {string} language */
  constructor(language) {
    this.key = `fivefold-marks-${language}`;
    this.refresh();
  }

  /** Merge in what is stored. Returns false if that cannot be read, or is a newer version's. */
  refresh() {
    try {
      const stored = parse(localStorage.getItem(this.key));
      if (stored.version !== VERSION) return !(stored.version > VERSION);
      for (const part of ["games", "openers"]) {
        const entries = Object.entries(stored[part] ?? {}).filter(([, pair]) => isPair(pair));
        this[part] = new Map([...entries, ...this[part]]);
      }
      return true;
    } catch {
      return false;
    }
  }

  /** Re-read, merge and write. @param {keyof Kept} part @param {string} name @param {Pair} pair */
  keep(part, name, pair) {
    this[part].set(name, pair);
    this.unsaved = !(this.refresh() && this.#write());
  }

  forget() {
    this.games.clear();
    this.openers.clear();
  }

  #write() {
    const [games, openers] = [this.games, this.openers].map(Object.fromEntries);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, games, openers }));
      return true;
    } catch {
      return false;
    }
  }
}
