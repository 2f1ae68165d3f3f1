import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readList } from "../../static/js/sets/pasted.js";
import { indexToOpen, progressOf, summaryOf } from "../../static/js/sets/summary.js";
import { begun, challenge, LOST } from "./games.js";

const read = (text) => readList(text).map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

test("a list is read as people paste it", () => {
  for (const [text, entries] of [
    ["mars\r\n\r\n Venus \n", "mars|Venus"],
    [
      "mars - red, dusty\nvenus: hot\nmoon — ours: near\nsun\tbig, hot",
      "mars=red, dusty|venus=hot|moon=ours: near|sun=big, hot",
    ],
    ["mars, a red planet\nvenus, hot, bright, near", "mars=a red planet|venus=hot, bright, near"],
    ["mars,red\nvenus,hot", "mars=red|venus=hot"],
    ['"mars","red, dusty"\n"venus",""', "mars=red, dusty|venus"],
    ["mars, venus", "mars|venus"],
    ["mars, a red planet", "mars=a red planet"],
    ["mars, venus, black hole, pluto.", "mars|venus|black hole|pluto"],
    ["mars; venus; moon;\nsun; pluto", "mars|venus|moon|sun|pluto"],
    ["mars,\nvenus,\nmoon", "mars|venus|moon"],
    ["mars venus moon", "mars|venus|moon"],
    ["mars - red, venus - very hot", "mars=red|venus=very hot"],
    ["1. mars 2. venus", "mars|venus"],
    ["1. mars\n2) venus - hot\n3\tmoon\tours\n10 - sun\nb) star", "mars|venus=hot|moon=ours|sun|star"],
    ["• mars\n- venus (very hot)\n* **moon**: ours\n---", "mars|venus=very hot|moon=ours"],
    ["x-ray\nt-shirt - to wear\nmars-red planet", "x-ray|t-shirt=to wear|mars=red planet"],
    ["«Марс» – красный\nм'ята", "Марс=красный|м'ята"],
  ]) {
    assert.equal(read(text).join("|"), entries, text);
  }
});

test("each word knows its line", () => {
  assert.deepEqual(
    readList("\nmars\n\nvenus").map(({ line }) => line),
    [2, 4],
  );
});

test("a set is played in order, and summed up without a letter of it", () => {
  const log = [
    challenge("a", 3, { index: 0 }),
    challenge("b", LOST, { index: 1 }),
    begun(challenge("c", 3, { index: 2 }), 1),
    challenge("d", 1, { index: 2, challenge: "another" }),
  ];
  const progress = progressOf(log, "token", 4);
  assert.deepEqual(
    [-1, 0, 3, 99, NaN].map((wanted) => indexToOpen(progress, wanted)),
    [2, 0, 2, 2, 2],
  );
  assert.equal(indexToOpen(progress.slice(0, 2), -1), 1);
  assert.equal(
    summaryOf("Space", progress, "link"),
    "Fivefold: Space\nSolved: 1 of 4\n\n1. ✅ 3/6\n2. ❌ X/6\n\nlink",
  );
});
