import { remembering } from "../analysis/panel.js";
import { post } from "../core/api.js";

// A tile goes through yellow on its way to green, and that moment is not worth a request.
const SETTLING_MS = 150;
// At most 20 + 86 requests in any minute, of the 120 that the server allows.
const BURST = 20;
const SPACING_MS = 700;

const answered = new Set();
let paidUntil = -Infinity;
let waiting;

const ask = remembering(async (question) => {
  paidUntil = Math.max(paidUntil, performance.now()) + SPACING_MS;
  const advice = await post("solver", question);
  answered.add(JSON.stringify(question));
  return advice;
});

/**
 * The solver's advice. A question that the next one overtakes before it is sent never settles.
 * @param {{rows: {guess: string, result: string}[], pool: string, hardMode: boolean}} question
 */
export function askSolver(question) {
  clearTimeout(waiting);
  if (answered.has(JSON.stringify(question))) return ask(question);
  const delay = Math.max(SETTLING_MS, paidUntil - performance.now() - (BURST - 1) * SPACING_MS);
  return new Promise((resolve) => {
    waiting = setTimeout(() => resolve(ask(question)), delay);
  });
}
