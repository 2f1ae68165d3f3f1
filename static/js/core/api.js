import { gettext } from "./i18n.js";
import { site } from "./site.js";

const PATIENCE_MS = 20_000;

/** `message` is a sentence for the player; `code` is the API's, or "network" when no proper reply came. */
export class ApiError extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
async function request(path, options) {
  let response;
  let reply;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(`${site.prefix}api/${path}`, { ...options, signal });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    response = null;
  }
  if (response?.ok) return reply;
  if (typeof reply?.error === "string") throw new ApiError(reply.error, reply.code);
  throw new ApiError(gettext("Could not reach the server. Please try again."), "network");
}

/** @param {string} path  Below `api/`. @param {Record<string, string | number | boolean>} [query] */
export const get = (path, query) => request(query ? `${path}?${new URLSearchParams(query)}` : path);

/** @param {string} path  Below `api/`. @param {object} body */
export const post = (path, body) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
