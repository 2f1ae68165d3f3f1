// Asking /api/solver no more often than it allows, and never twice about one board.
import { Pace } from "../analysis/pace.js";
import { post } from "../core/api.js";

// A tile goes through yellow on its way to green, and that moment is not worth a request.
const SETTLING_MS = 150;

const replies = new Map();
const pace = new Pace();

/**
 * A question that is no longer wanted when its turn comes is not sent, and never settles.
 * @param {object} question @param {import("../analysis/panel.js").Asking} asking @returns {Promise<any>}
 */
export async function askSolver(question, { isWanted, ...options }) {
  const key = JSON.stringify(question);
  if (!replies.has(key)) {
    const delay = Math.max(SETTLING_MS, pace.delay(performance.now()));
    await new Promise((resolve) => setTimeout(() => isWanted() && resolve(), delay));
    pace.count(performance.now());
    replies.set(key, await post("solver", question, options));
  }
  return replies.get(key);
}
