import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { bestWord, describeSkill, describeTurn, everydayLabel } from "../../static/js/review/sentences.js";

const WIN = { feedback: [..."ggggg"], wordsAfter: 0 };
const line = (word, expectedGuesses, winChance = 1) => ({
  word,
  expectedGuesses,
  winChance,
  guaranteed: winChance === 1,
});
const advised = (best, bestEveryday = best) => ({ best: { ...best, proven: true }, bestEveryday });
const played = (guess, expectedGuesses, winChance) => ({ ...line(guess, expectedGuesses, winChance), guess });

/** An unremarkable best guess, but for the changes. */
const turn = (...changes) =>
  Object.assign(
    { feedback: [..."xgggg"], wordsBefore: 8, wordsAfter: 3, expectedLeft: 3, bits: 1, skill: 99, luck: 50 },
    { isCandidate: true, chance: 0.125, legal: true, listed: true, withheld: false },
    played("round", 2.5),
    advised(line("round", 2.5)),
    ...changes,
  );

const game = (turns, facts) => ({
  turns,
  pool: "weighted",
  answer: "wound",
  answerListed: true,
  skill: 95,
  ...facts,
});
const sixth = (last) => [...Array(5).fill(turn()), last];
const said = (turns, facts) => describeTurn(game(turns, facts), turns.length - 1);

test("the only word left is called so only as far as that is true", () => {
  const [found, missed] = [turn(WIN, { wordsBefore: 1 }), turn({ wordsBefore: 1 })];
  assert.equal(said([found]), "One word was left, and you found it.");
  assert.equal(said([missed]), "Only WOUND was left to try.");
  assert.equal(said([missed], { pool: "answers" }), "WOUND was the only likely answer left.");
  for (const last of [found, missed])
    assert.match(said([turn({ withheld: true }), last]), /that we withhold/);
});

test("two words are a coin toss only if they are about as likely", () => {
  const between = (chance) => said([turn({ wordsBefore: 2, wordsAfter: 1, chance })]);
  assert.equal(between(0.5), "No guess was better. It was a coin toss, and it went the other way.");
  assert.equal(
    between(0.998),
    "No guess was better. It was the likeliest word, at 99.8%, but not the answer.",
  );
});

test("the better guess that is named is a known word, unless that gains little or risks the game", () => {
  const against = (everyday) => said([turn({ skill: 74 }, advised(line("wheft", 2.25), everyday))]);
  assert.equal(against(line("whelp", 2.3)), "A fair guess, though WHELP saves 0.20 guesses on average.");
  assert.match(against(line("whelp", 2.45)), /WHEFT saves 0.25/);
  assert.match(against(line("whelp", 2.3, 0.9)), /WHEFT saves 0.25/);
});

test("the best everyday word is given its due, and a likely winner is no gamble", () => {
  const everyday = turn({ skill: 98 }, advised(line("wheft", 2.49), line("round", 2.5)));
  assert.match(said([everyday]), /^The best everyday guess that we found\. It takes a rarer word, WHEFT/);
  assert.equal(everydayLabel(everyday), "");
  const won = (chance) => said([turn(WIN, { skill: 95, chance }, advised(line("drain", 2.32)))]);
  assert.match(won(0.41), /^You were right, though on average DRAIN is 0\.18 guesses quicker/);
  assert.match(won(0.05), /^A gamble that paid off/);
});

test("the colours are called kind or unkind only where the counts show it", () => {
  const left = (wordsAfter, luck) => said([turn({ wordsAfter, luck })]).replace("No guess was better.", "");
  assert.equal(left(1, 80), " The colours were kind: they left 1, against 3 on average.");
  assert.equal(left(6, 20), " The colours were unkind: they left 6, against 3 on average.");
  assert.deepEqual([left(3, 20), left(6, 80), left(1, 50)], ["", "", ""]);
});

test("where the game was at stake, chances take the place of averages", () => {
  const gamble = turn(played("round", 3.5, 2 / 3), advised(line("whelp", 2)));
  assert.equal(said([gamble]), "This gave up the sure win that WHELP offered, and cut your chance to 67%.");
  assert.match(said([{ ...gamble, ...WIN }]), /^A gamble that paid off: WHELP would have made a win certain/);
  assert.equal(
    said([{ ...gamble, ...advised(line("whelp", 3, 0.8)) }]),
    "This put your chance of winning at 67%, against 80% with WHELP.",
  );
});

test("the last guess is judged on its chance alone, and a loss names the answer", () => {
  const best = advised(line("mound", 3, 0.5));
  const rare = turn(played("lound", 4.9, 0.004), best, { chance: 0.004, luck: 90 });
  assert.equal(said(sixth(rare)), "Its chance was 0.4%, against 50% for MOUND. The answer was WOUND.");
  const probe = turn(played("whomp", 5, 0), best, { chance: 0, isCandidate: false, luck: 90 });
  assert.equal(
    said(sixth(probe)),
    "This word could not win. With MOUND your chance was 50%. The answer was WOUND.",
  );
  const won = turn(WIN, played("wound", 3, 0.5), best, { chance: 0.5 });
  assert.equal(said(sixth(won)), "No word was likelier: its chance was 50%.");
});

test("no chance or sure win is quoted of a game whose answer we do not list", () => {
  const unlisted = { answer: "zound", answerListed: false };
  const gamble = turn(played("round", 3.5, 0.5), advised(line("whelp", 2)), { skill: 0 });
  const onlyListed = turn({ wordsBefore: 2, chance: 1 });
  for (const turns of [
    [gamble],
    sixth(gamble),
    [onlyListed],
    sixth(onlyListed),
    [turn(WIN, { chance: 0 })],
  ]) {
    assert.doesNotMatch(said(turns, unlisted), /%|sure|coin|could not/);
  }
  assert.match(said(sixth(gamble), unlisted), /The answer was ZOUND, which is not on our list/);
});

test("an illegal or unlisted guess is never shown as the best", () => {
  const tie = advised(line("batch", 2.5));
  const illegal = turn(played("blimp", 2.5), tie, { legal: false, skill: 0 });
  assert.equal(said([illegal]), "This guess is illegal in hard mode: it does not use every hint.");
  assert.equal(bestWord(illegal), "batch");
  assert.equal(bestWord(turn(played("blmph", 2.5), tie, { listed: false })), "batch");
  assert.equal(bestWord(turn(tie)), "round");
  assert.equal(describeSkill(game([illegal, turn(WIN)])), "Hard mode was broken");
});

test("the best everyday guess is named unless it is the best", () => {
  assert.equal(everydayLabel(turn()), "");
  assert.equal(everydayLabel(turn(advised(line("wheft", 2), line("whelp", 2.1)))), "Best everyday guess:");
  assert.equal(everydayLabel(turn(advised(line("bound", 2.5)))), "Just as good:");
});

test("a game that was thrown away gets no praise for its average", () => {
  assert.equal(describeSkill(game(sixth(turn(WIN)))), "Sharp play");
  assert.equal(describeSkill(game(sixth(turn({ skill: 0 })))), "Room to improve");
  assert.equal(
    describeSkill(game(sixth(turn()).with(4, turn(played("bound", 3, 0.5))))),
    "A sure win slipped away",
  );
});
