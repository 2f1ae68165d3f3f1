// Parts of a page that come later, and may fail to.
import { unreachable } from "./api.js";
import { element } from "./dom.js";
import { gettext } from "./i18n.js";

/** What the page before `importPart`'s reload handed on: `part`, and whatever else was put here. */
export const carried = history.state?.carried ?? {};
if (carried.part) history.replaceState({ ...history.state, carried: null }, "");

const failed = new Set();

/**
 * A browser may remember a failed import, and each failed dependency, until the page is loaded again. So a
 * second failure while the server answers reloads the page, and there `carried.part` says what to reopen.
 * @template Module
 * @param {string} part @param {() => Promise<Module>} load @returns {Promise<Module>}
 */
export async function importPart(part, load) {
  try {
    return await load();
  } catch {
    if (failed.has(part) && (await fetch(import.meta.url, { cache: "no-store" }).catch(() => null))?.ok) {
      history.replaceState({ ...history.state, carried: { ...carried, part } }, "");
      location.reload();
      await new Promise(() => {});
    }
    failed.add(part);
    throw unreachable();
  }
}

/** @param {string} text */
export const waitingNote = (text) => element("p", { class: "note", role: "status" }, text);

/** Why something did not load, and a button if asking again may help. @param {import("./api.js").ApiError} error @param {() => void} retry */
export function failureNote({ message, passing }, retry) {
  const button = element("button", { class: "button small", type: "button" }, gettext("Try again"));
  button.addEventListener("click", () => retry());
  const why = element("p", { class: "error", role: "alert" }, message);
  return element("div", { class: "cluster" }, why, passing ? button : "");
}
