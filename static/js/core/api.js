import { gettext, ngettext } from "./i18n.js";
import { site } from "./site.js";

const PATIENCE_MS = 20_000;
const BUSY = [429, 503];
const MOST_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
// Those who were refused together should not all come back together.
const SPREAD_MS = 500;
// These refusals speak to programs, of fields and addresses.
const FOR_PROGRAMS = ["invalid_request", "bad_request", "not_found", "too_large"];

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]  Ends the request, or its wait, with the signal's reason.
 * @property {string} [prefix]  Of the bank to ask, if not this page's.
 * @property {(message: string) => void} [onWait]  Given a sentence for the player before each wait.
 */

/** `message` is a sentence for the player; `code` is the API's, or "network" when no proper reply came. */
export class ApiError extends Error {
  /** @param {string} message @param {string} code @param {boolean} [passing]  Asking again may succeed. */
  constructor(message, code, passing = true) {
    super(message);
    this.code = code;
    this.passing = passing;
  }
}

export const unreachable = () =>
  new ApiError(gettext("Could not reach the server. Please try again."), "network");

/** @param {number | undefined} status @param {any} reply */
function errorOf(status, reply) {
  if (typeof reply?.error !== "string") return unreachable();
  const message = FOR_PROGRAMS.includes(reply.code)
    ? gettext("That could not be read. Check what you entered.")
    : reply.error;
  return Object.assign(new ApiError(message, reply.code, status === 429 || status >= 500), { reply });
}

/** @param {number} ms @param {AbortSignal} signal */
export const pause = (ms, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener("abort", resolve);
  });

/**
 * A busy server has done nothing with a request that it refuses, so any may be sent again when it says.
 * @param {string} path @param {RequestInit} init @param {Options} [options] @returns {Promise<any>}
 */
async function request(path, init, { signal = new AbortController().signal, onWait, prefix } = {}) {
  for (let retries = 0; ; retries += 1) {
    signal.throwIfAborted();
    let response;
    let reply;
    try {
      const either = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
      response = await fetch(`${prefix ?? site.prefix}api/${path}`, { ...init, signal: either });
      reply = response.status === 204 ? null : await response.json();
    } catch {
      // No reply, or a proxy's own page.
    }
    signal.throwIfAborted();
    if (response?.ok && reply !== undefined) return reply;
    const seconds = Math.max(1, Number(response?.headers.get("Retry-After") ?? NaN));
    const worthWaiting = BUSY.includes(response?.status) && seconds <= LONGEST_WAIT_SECONDS;
    if (!worthWaiting || retries === MOST_RETRIES) throw errorOf(response?.status, reply);
    onWait?.(
      ngettext(
        "The server is busy. Trying again in %(count)s second…",
        "The server is busy. Trying again in %(count)s seconds…",
        seconds,
      ),
    );
    await pause(seconds * 1000 + Math.random() * SPREAD_MS, signal);
  }
}

/**
 * @param {string} path  Below `api/`.
 * @param {Record<string, string | number | boolean> | null} [query] @param {Options} [options]
 */
export const get = (path, query, options) =>
  request(query ? `${path}?${new URLSearchParams(query)}` : path, {}, options);

/** @param {string} path  Below `api/`. @param {object} body @param {Options} [options] */
export const post = (path, body, options) =>
  request(
    path,
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
    options,
  );
