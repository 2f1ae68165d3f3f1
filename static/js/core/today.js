// The server says what day and time it is, since the device's clock may be wrong.
import { get } from "./api.js";

/** @typedef {{wordId: number, number: number, date: string, nextAt: string, now: string}} Daily */

let offset = 0;

/** Today's puzzle as last fetched. @type {Daily | null} */
export let today = null;

/** The server's time, in milliseconds. */
export const now = () => Date.now() + offset;

/** @param {import("./api.js").Options} [options] */
export async function fetchToday(options) {
  today = await get("daily", null, options);
  offset = Date.parse(today.now) - Date.now();
  return today;
}

export const msUntilNextDay = () => Math.max(0, Date.parse(today.nextAt) - now());
