// Asking /api/solver no more often than it allows, and never twice about one board.
import { post } from "../core/api.js";

// A tile goes through yellow on its way to green, and that moment is not worth a request.
const SETTLING_MS = 150;
// At most 20 + 86 requests in any minute, of the 120 that the server allows.
const BURST = 20;
const SPACING_MS = 700;

const replies = new Map();
let paidUntil = -Infinity;

/**
 * A question that is no longer wanted when its turn comes is not sent, and never settles.
 * @param {object} question @param {import("../analysis/panel.js").Asking} asking @returns {Promise<any>}
 */
export async function askSolver(question, { isWanted, ...options }) {
  const key = JSON.stringify(question);
  if (!replies.has(key)) {
    const delay = Math.max(SETTLING_MS, paidUntil - performance.now() - (BURST - 1) * SPACING_MS);
    await new Promise((resolve) => setTimeout(() => isWanted() && resolve(), delay));
    paidUntil = Math.max(paidUntil, performance.now()) + SPACING_MS;
    replies.set(key, await post("solver", question, options));
  }
  return replies.get(key);
}
