import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineText } from "../../static/js/solver/link.js";
import { readPasted } from "../../static/js/solver/pasted.js";

const GRID = "⬛🟨⬛⬛🟩\n🟩⬛🟨⬛🟩\n🟩🟩🟩🟩🟩";
const ROWS = ["_____:xyxxg", "_____:gxyxg", "_____:ggggg"];

/** The grid with other signs for grey, yellow and green. */
const drawn = (x, y, g) => GRID.replaceAll("⬛", x).replaceAll("🟨", y).replaceAll("🟩", g);
const eachRow = (change) => GRID.split("\n").map(change).join("\n");
const spaced = (row) => [...row].join(" ");
const rowsIn = (text) => readPasted(text).fault ?? readPasted(text).lines.map(lineText);

const WHOLE = {
  "a header": `Wordle 1,234 3/6\n\n${GRID}`,
  "Windows line ends and a link": `Wordle 1 234 3/6\r\n\r\n${drawn("⬜", "🟨", "🟩").replaceAll("\n", "\r\n")}\r\n#wordle https://example.test/?a=12345`,
  "high contrast with variation selectors": `Hard going! 🔥 3/6\n${drawn("⬛\ufe0f", "🟦", "🟧")}`,
  "invisible characters": drawn("◻\ufe0e", "\u200b🟨", "🟩\u2060"),
  "spaces between squares": eachRow(spaced),
  "spaces between squares, and a heart": eachRow((row) => `${spaced(row)} 💛`),
  "a stray space": GRID.replace("🟨", "🟨 "),
  "blank lines between rows": GRID.replaceAll("\n", "\n\n"),
  "no line breaks": `Wordle 1,234 3/6 ${GRID.replaceAll("\n", " ")}`,
  "nothing between rows": GRID.replaceAll("\n", ""),
  "a quoted reply": eachRow((row, index) => `> ${index + 1}. ${row}`),
  circles: drawn("⚫", "🟡", "🟢"),
  hearts: drawn("🖤", "💛", "💚"),
  "hearts with others beside them": `${drawn("🤍", "💛", "💚")}❤️ 💛`,
  "hearts among squares": drawn("⬜", "💛", "💚"),
  "Slack's names": drawn(":black_large_square:", ":large_yellow_square:", ":large_green_square:"),
  "Discord's names": `${drawn(":white_large_square:", ":yellow_square:", ":green_square:")} :tada:`,
  "names of circles and hearts": drawn(":black_circle:", ":yellow_heart:", ":large_green_circle:"),
  "a heart beside one row": GRID.replace("🟨⬛🟩\n", "🟨⬛🟩 💛\n"),
  "emoji that touch the rows": eachRow((row) => `👉🏽${row}💚🎉`),
  "remarks beside rows": eachRow((row, index) => `${row} ${["ugh 😩", "close", "all 🟩 at last"][index]}`),
  "counts beside rows": eachRow((row, index) => `${row} (${[214, 3, 1][index]})`),
  "a line of emoji above": `🔥🔥🔥🔥🔥\nWordle 1,234 3/6\n${GRID}`,
  "lines of emoji below": `${GRID}\n💚💚💚💚💚\n🎉🎉🎉`,
  "squares in a sentence": `So little 🟨 today, correct me if I am wrong\n${GRID}`,
  "a practice game's link": `Fivefold Practice 3/6\n\n${GRID}\n\nhttp://127.0.0.1:8001/?practice&word=16`,
  "a date, and the score twice": `1/6/2026 3/6\n${GRID}\nAnother 3/6!`,
  "the text-only share":
    "Fivefold #3 3/6\n\nRow 1: absent, elsewhere, absent, absent, correct\nRow 2: correct, absent, elsewhere, absent, correct\nRow 3: correct, correct, correct, correct, correct",
};

for (const [kind, text] of Object.entries(WHOLE)) {
  test(`a share with ${kind} gives all its rows`, () => {
    assert.deepEqual(rowsIn(text), ROWS);
    assert.ok(!readPasted(text).doubt && !readPasted(text).hard);
  });
}

const LOST = "⬛🟨⬛⬛🟩\n".repeat(6);
const REFUSED = {
  "boards side by side": [`Daily Dordle #7 3&3/7\n${eachRow((row) => `${row} ${row}`)}`, /side by side/],
  "boards that touch": [eachRow((row) => row + row), /side by side/],
  "spaced boards side by side": [eachRow((row) => `${spaced(row)}   ${spaced(row)}`), /side by side/],
  "four boards": [
    `Daily Quordle 7\n3️⃣🟥\n3️⃣3️⃣\n${eachRow((row) => `${row} ${row}`)}\n\n${GRID}`,
    /side by side/,
  ],
  "stacked boards": [`${GRID}\n\n${GRID}`, /more than one game or board/],
  "two shares": [`Wordle 7 3/6\n${GRID}\nWordle 8 3/6\n${GRID}`, /more than one game/],
  "a loss and then a win": [`Wordle 7 X/6\n${LOST}Wordle 8 3/6\n${GRID}`, /more than one game/],
  "eight letters": [eachRow((row) => `${row}🟩🟩🟩`), /8-letter words, and we have no list/],
  "nine letters": [eachRow((row) => `${row}🟩🟩🟩🟩`), /Row 1 has 9 squares, and the solver needs 5/],
  "a short row": [GRID.replace("🟩⬛🟨", "🟩🟨"), /Row 2 has 4 squares/],
  "a short row beside a heart": [GRID.replace("🟨⬛🟩\n", "🟨⬛ 💛\n"), /Row 2 has 4 squares/],
  "a row cut off": [`${GRID.split("\n")[0]}\n🟩`, /Row 2 has 1 square,/],
  "seven rows": [`${LOST}🟩🟩🟩🟩🟩`, /has 7 rows, and the board has six/],
  "seven words": ["crane ".repeat(7), /has 7 rows/],
  "a red square": [GRID.replace("🟨", "🟥"), /which colour 🟥 stands for/],
  "an emoji in place of a square": [GRID.replace("⬛", "🐸"), /which colour 🐸/],
  "an unknown name": [GRID.replace("🟨", ":purple_square:"), /which colour :purple_square:/],
  "stars for the win": [GRID.replace("🟩🟩🟩🟩🟩", "⭐⭐⭐⭐⭐"), /which colour ⭐/],
  "only unknown signs": [drawn("🥚", "🐣", "🐥"), /which colour 🥚/],
  "green and orange": [drawn("⬛", "🟧", "🟩"), /both 🟩 and 🟧/],
  "a set's summary": [
    "Fivefold: Space\nSolved: 1 of 2\n\n1. ✅ 3/6*\n2. ❌ X/6\n\nhttps://example.test/challenge?c=a",
    /sums up a set of words/,
  ],
  ...Object.fromEntries(
    [3, 9, 10, 11].map((length) => [
      `our own game of ${length} letters`,
      [
        `Fivefold Challenge (${length} letters) 2/6\n\n${"🟨".repeat(length)}\n${"🟩".repeat(length)}`,
        new RegExp(`has ${length}-letter words`),
      ],
    ]),
  ),
  prose: ["just some words", /not a shared game/],
  nothing: [" \n", /not a shared game/],
};

for (const [kind, [text, cause]] of Object.entries(REFUSED)) {
  test(`a paste of ${kind} gives its cause and no rows`, () => {
    const { fault, ...rest } = readPasted(text);
    assert.match(fault, cause);
    assert.deepEqual(rest, {});
  });
}

const OTHER_LENGTHS = {
  "six letters": [
    `Fivefold #3 3/6*\n${eachRow((row) => `${row}🟩`)}\nhttps://example.test:81/6/`,
    "/6/solver?v=1&rows=______:xyxxgg,______:gxyxgg,______:gggggg&pool=weighted&hard=1",
  ],
  "six spaced letters": [spaced("⬛🟨⬛⬛🟩🟩"), "/6/solver?v=1&rows=______:xyxxgg&pool=weighted"],
  "four letters and their words": [
    "⬛🟨⬛🟩 tale 💛\n🟩🟩🟩🟩 acne",
    "/4/solver?v=1&rows=tale:xyxg,acne:gggg&pool=weighted",
  ],
  "seven letters on one line": [
    "2/6 ⬛🟨⬛⬛⬛⬛🟩🟩🟩🟩🟩🟩🟩🟩",
    "/7/solver?v=1&rows=_______:xyxxxxg,_______:ggggggg&pool=weighted",
  ],
};

for (const [kind, [text, href]] of Object.entries(OTHER_LENGTHS)) {
  test(`a share of ${kind} leads to that length's solver`, () => {
    const { fault, elsewhere, ...rest } = readPasted(text);
    assert.equal(fault, `That game has ${href[1]}-letter words.`);
    assert.deepEqual([elsewhere.href, rest], [href, {}]);
  });
}

test("the score tells hard mode, and that rows are missing", () => {
  assert.equal(readPasted(`Wordle 1,234 3/6*\n${GRID}`).hard, true);
  assert.equal(readPasted(`Wordle 1,234 X/6\\*\n${LOST}`).hard, true);
  assert.equal(readPasted(`**Wordle 1,234 3/6**\n${GRID}`).hard, false);
  assert.equal(readPasted(GRID).hard, undefined);
  assert.match(readPasted(`Wordle 1,234 4/6\n${GRID}`).doubt, /score is 4\/6, but the text has 3 rows/);
});

test("guesses beside their rows are taken", () => {
  const words = ["crane", "shore", "spree"];
  const named = words.map((word, row) => ROWS[row].replace("_____", word));
  assert.deepEqual(rowsIn(eachRow((row, index) => `${words[index]} ${row}`)), named);
  assert.deepEqual(rowsIn(GRID.replace("🟨⬛🟩\n", "🟨⬛🟩 ||SHORE||\n")), ROWS.with(1, named[1]));
  assert.deepEqual(rowsIn(named.join(",")), named);
  assert.deepEqual(readPasted(" Shore\nspree"), { words: ["shore", "spree"] });
});
