import { site } from "../core/site.js";
import { isBegun, isGameOf, merge, supersedes, trim } from "./games.js";
import { pack, unpack } from "./packing.js";

const VERSION = 1;

/** @typedef {import("./games.js").Game} Game */

/**
 * What can be read of a stored log, and whether that is all of it.
 * Null for a newer version's log, which a tab left open through an upgrade must not touch.
 * @param {string} code @param {string} text
 */
function parse(code, text) {
  try {
    const stored = JSON.parse(text);
    const { version, games, seenRules } = stored;
    if (version > VERSION) return null;
    const readable = version === VERSION ? unpack(stored).filter((game) => isGameOf(code, game)) : [];
    return { games: readable, seenRules, whole: version === VERSION && readable.length === games.length };
  } catch {
    return { games: [], whole: false };
  }
}

/** The games of one bank, or of one language's sets. Without working storage they last as long as the page. */
export class Log extends EventTarget {
  /** @type {Game[]} */
  games = [];
  seenRules = false;
  /** Whether the last write failed. */
  unsaved = false;
  /** Whether unreadable data has been moved to another key. */
  setAside = false;

  /** The text last read or written, and what it holds: a long log is slow to parse. */
  #known = { text: "", stored: null };

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
    // The first release's scripts rewrite the five-letter logs, so those keep their keys and their form.
    this.packed = code.includes("-");
    this.key = `${this.packed ? "fivefold-games" : "wordle-state"}-${code}`;
    this.refresh();
    addEventListener("storage", (event) => this.#follow(event));
  }

  /** @param {string} id */
  find(id) {
    return this.games.find((game) => game.id === id);
  }

  /** Merge in what is stored. Returns the stored games, or null if writing now could destroy something. */
  refresh() {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return [];
      if (text !== this.#known.text || !text) this.#known = { text, stored: parse(this.code, text) };
      const { stored } = this.#known;
      if (!stored) return null;
      this.games = merge(stored.games, this.games);
      this.seenRules ||= stored.seenRules === true;
      if (!stored.whole) this.#putAside(text);
      return stored.games;
    } catch {
      return null;
    }
  }

  /** Re-read, merge and write. @param {Game[]} [games] */
  save(games = []) {
    const writable = this.refresh() !== null;
    this.games = trim(merge(this.games, games));
    this.unsaved = !(writable && this.#write());
    this.dispatchEvent(new Event("change"));
  }

  #write() {
    try {
      const { seenRules, games } = this;
      const text = JSON.stringify({
        version: VERSION,
        seenRules,
        ...(this.packed ? pack(games) : { games }),
      });
      localStorage.setItem(this.key, text);
      this.#known = { text, stored: { games, seenRules, whole: true } };
      return true;
    } catch {
      return false;
    }
  }

  /** Throws, leaving the original in place, if there is no room for the copy. @param {string} text */
  #putAside(text) {
    let copy = 1;
    const key = () => `${this.key}-unreadable-${copy}`;
    while (![null, text].includes(localStorage.getItem(key()))) copy += 1;
    localStorage.setItem(key(), text);
    this.setAside = true;
    this.#write();
  }

  /** @param {StorageEvent} event */
  #follow({ key, newValue }) {
    if (key !== null && key !== this.key) return;
    // The player cleared the site's data: do not bring it back.
    if (newValue === null) this.games = [];
    const stored = new Map(this.refresh()?.map((game) => [game.id, game]));
    // Storage has no lock, so a write from another tab at the same moment may have dropped ours.
    if (this.games.some((game) => isBegun(game) && supersedes(game, stored.get(game.id)))) this.save();
    else this.dispatchEvent(new Event("change"));
  }
}

const logs = new Map();

/** @param {string} code @returns {Log} */
export function logOf(code) {
  if (!logs.has(code)) logs.set(code, new Log(code));
  return logs.get(code);
}

export const log = logOf(site.code);

/** Ask the browser not to erase this site's storage of its own accord. Resolves to whether it agreed. */
export const askToKeep = async () => (await navigator.storage?.persist?.().catch(() => false)) === true;
