import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineText, readLink, writeLink } from "../../static/js/solver/link.js";
import { isBlank } from "../../static/js/solver/sheet.js";

globalThis.location = { pathname: "", search: "" };
globalThis.history = { replaceState: (_state, _title, search) => Object.assign(location, { search }) };

function open(search, playsHard = false) {
  location.search = search;
  const { state, damaged } = readLink(playsHard);
  const { sheet, ...choices } = state;
  return { rows: sheet.lines.filter((line) => !isBlank(line)).map(lineText), ...choices, damaged };
}

const FRESH = { rows: [], pool: "weighted", hard: false, avoid: [], damaged: false };

test("a bare address opens on weighted advice, in the player's own mode", () => {
  assert.deepEqual(open(""), FRESH);
  assert.deepEqual(open("?utm_source=chat", true), { ...FRESH, hard: true });
});

test("a released link keeps its pool and its mode, whoever opens it", () => {
  assert.deepEqual(open("?v=1&rows=crane:xy--g,sl_te", true), {
    ...FRESH,
    rows: ["crane:xy--g", "sl_te"],
    pool: "answers",
  });
  assert.deepEqual(open("?v=1&hard=1"), { ...FRESH, pool: "answers", hard: true });
  assert.deepEqual(open("?v=1&pool=all"), { ...FRESH, pool: "all" });
});

test("every state comes back from the link that it writes", () => {
  for (const search of [
    "?v=1&rows=crane:xy--g,_____,sl_te&pool=weighted&hard=1&avoid=salet,tarse",
    "?v=1&rows=crane&pool=answers",
    "?v=1&pool=weighted&avoid=salet",
    "?v=1&pool=weighted",
    "",
  ]) {
    location.search = search;
    const { state } = readLink(true);
    location.search = "?other";
    writeLink(state, true);
    assert.equal(location.search, search);
  }
});

test("a mangled link keeps what can be read, and is called damaged", () => {
  const kept = { ...FRESH, rows: ["crane:xyxxg"], pool: "answers", damaged: true };
  for (const mangled of [
    "slate:xy,sl,книга:xxxxx,slate:xxxxx:g,slate:qqqqq",
    "%E0%A4%A,<b>xy:ggggg",
    "_____,".repeat(9),
    "&avoid=sl,книга",
  ]) {
    assert.deepEqual(open(`?v=1&rows=CRANE:XYXXG,${mangled}&pool=]&hard=maybe`), kept);
  }
  const many = [..."abcdefgh"].flatMap((one) => [..."abcdefgh"].map((other) => `${one}${other}ing`));
  assert.deepEqual(open(`?avoid=${many}`).avoid, many.slice(0, 50));
});
