// Games for the tests of the log.
import { readFileSync } from "node:fs";

/** One of the files that the first release wrote. */
export const sample = (name) => readFileSync(new URL(`../browser/samples/${name}`, import.meta.url), "utf8");

export const LOST = 7;

/** A game won in so many tries, or `LOST`. */
export function finished(tries, fields = {}) {
  const guesses = [...Array(tries - 1).fill("crane"), "abbey"].slice(0, 6);
  const { finishedAt = "2026-02-10T17:00:00.000Z" } = fields;
  return {
    id: "practice",
    kind: "practice",
    wordId: 1,
    guesses,
    feedback: guesses.map((guess) => (guess === "abbey" ? "ggggg" : "xxyxy")),
    hardMode: false,
    word: "abbey",
    finishedAt,
    updatedAt: finishedAt,
    ...fields,
  };
}

/** The same game after only so many guesses. */
export const begun = ({ word, ...game }, rows) => ({
  ...game,
  guesses: game.guesses.slice(0, rows),
  feedback: game.feedback.slice(0, rows),
  finishedAt: null,
});

/** The daily game of a day in February 2026. */
export function daily(day, tries, fields = {}) {
  const date = `2026-02-${String(day).padStart(2, "0")}`;
  const finishedAt = `${date}T17:00:00.000Z`;
  return finished(tries, {
    id: `daily:${date}`,
    kind: "daily",
    date,
    number: 30 + day,
    finishedAt,
    ...fields,
  });
}

export const challenge = (id, tries, fields = {}) =>
  finished(tries, { id, kind: "challenge", wordId: undefined, challenge: "token", ...fields });
