import "./page.js?ru";
import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../../static/js/board/physical-keys.js";

const CODES = {
  "[": "BracketLeft",
  "]": "BracketRight",
  ",": "Comma",
  ".": "Period",
  ";": "Semicolon",
  "'": "Quote",
  "`": "Backquote",
};

for (const [keys, word] of [
  ["rybuf", "книга"],
  ["[,;'.", "хбжэю"],
  ["`]RYB", "еъкни"],
  ["Актёр", "актер"],
]) {
  test(`${keys} types ${word}`, () => {
    const letters = [...keys].map((key) => letterOf({ key, code: CODES[key] ?? `Key${key.toUpperCase()}` }));
    assert.equal(letters.join(""), word);
  });
}
