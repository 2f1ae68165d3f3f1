import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { isGameOf, merge } from "../../static/js/log/games.js";
import { describeImport, planImport } from "../../static/js/log/importing.js";
import { statistics } from "../../static/js/log/statistics.js";
import { BadImport, exportCode, exportText, readExport } from "../../static/js/log/transfer.js";
import { begun, challenge, daily, finished, LOST, sample } from "./games.js";

const FILE = sample("export-v1.json");
const CODE = sample("export-v1.txt").trim();
const read = (text) => readExport(new Blob([text]));

function imported(log, incoming) {
  const plan = planImport(log, incoming);
  const after = merge(log, plan.added);
  assert.ok(after.every((game) => isGameOf("en", game)));
  return { after, ...describeImport([plan]) };
}

test("a file and a code of version 1 are read whole, and written again with only the version raised", async () => {
  // Mail wraps long lines.
  for (const text of [FILE, CODE, ` ${CODE.slice(0, 60)}\n${CODE.slice(60)}\n`]) {
    const logs = await read(text);
    assert.equal(exportText(logs), FILE.replace('"version":1', '"version":2'));
    assert.deepEqual(await read(await exportCode(logs)), logs);
    assert.equal(
      describeImport(Object.values(logs).map((games) => planImport([], games))).summary,
      "Added 6 games.",
    );
  }
});

test("a bad import names its cause", async () => {
  const whole = JSON.parse(FILE);
  const changed = (change) => JSON.stringify({ ...whole, ...change });
  const withLastGame = (change) =>
    changed({ games: { ...whole.games, ru: [{ ...whole.games.ru[0], ...change }] } });
  for (const [text, cause] of [
    ["hello", "not an export"],
    ["[]", "not an export"],
    [CODE.slice(0, -20), "incomplete or damaged"],
    [CODE.slice(0, 90) + CODE.slice(90, 110).toLowerCase() + CODE.slice(110), "incomplete or damaged"],
    [`fivefold:${gzipSync(" ".repeat(11_000_000)).toString("base64")}`, "incomplete or damaged"],
    [changed({ version: 3 }), "newer version"],
    [changed({ games: null }), "is damaged"],
    [changed({ games: { en: [null] } }), "is damaged"],
    [withLastGame({ feedback: ["ggggg", "ggggg"] }), "is damaged"],
    [withLastGame({ feedback: ["xyxy", "ggggg"] }), "is damaged"],
    [withLastGame({ date: "2026-02-30", id: "daily:2026-02-30" }), "is damaged"],
    [withLastGame({ id: "another" }), "is damaged"],
    [withLastGame({ finishedAt: null }), "is damaged"],
    [withLastGame({ difficulty: "hard" }), "is damaged"],
  ]) {
    const names = (error) => error instanceof BadImport && error.message.includes(cause);
    await assert.rejects(read(text), names, text.slice(0, 200));
  }
});

test("an earlier loss elsewhere takes neither the win nor the streak", () => {
  const log = [daily(9, 2), daily(10, 3)];
  const there = [daily(8, 4), daily(9, 2), daily(10, LOST, { finishedAt: "2026-02-10T06:00:00.000Z" })];
  const { after, summary, differences } = imported(log, there);
  assert.deepEqual(after, [there[0], ...log]);
  assert.equal(statistics(after, "daily", "2026-02-10").streak, 3);
  assert.equal(summary, "Added 1 game. 1 game differs, and keeps this browser’s result.");
  assert.deepEqual(differences, ["ABBEY: 3/6 here, X/6 in the import"]);
});

test("importing twice adds nothing, and says so", () => {
  const there = [daily(9, 2), finished(LOST), challenge("there", 3)];
  const { after } = imported([], there);
  assert.deepEqual(imported(after, there), {
    after,
    summary: "You already have all of those games.",
    differences: [],
  });
});

test("a challenge played on two devices is one game", () => {
  const log = [challenge("here", 2)];
  const { after, differences } = imported(log, [
    challenge("there", 4, { finishedAt: "2026-01-01T00:00:00.000Z" }),
  ]);
  assert.deepEqual([after, differences], [log, ["ABBEY: 2/6 here, 4/6 in the import"]]);
});

test("a game only opened or begun here takes the imported result", () => {
  const later = { updatedAt: "2026-03-01T00:00:00.000Z" };
  const log = [begun(challenge("here", 2, later), 0), begun(daily(9, 5, later), 2)];
  const { after, summary } = imported(log, [daily(9, 3), challenge("there", 4)]);
  assert.deepEqual(after, [daily(9, 3), challenge("here", 4)]);
  assert.equal(summary, "Added 2 games. 1 had been left unfinished here.");
});

test("an export carries every length, and each word of a set as a game of its own", async () => {
  const four = { guesses: ["mars"], feedback: ["gggg"], word: "mars" };
  const words = [0, 1].map((index) =>
    challenge(`word${index}`, 1, { ...four, index, length: 4, checked: false }),
  );
  const text = exportText({ en: [daily(9, 2)], "ru-4": [daily(9, 1, four)], "en-sets": words });
  const logs = await read(text);
  assert.equal(exportText(logs), text);
  assert.deepEqual(
    planImport([words[0]], logs["en-sets"]).added.map(({ index, checked }) => [index, checked]),
    [[1, false]],
  );
  await assert.rejects(read(text.replace("ru-4", "ru-6")), BadImport);
});
