// Drawing replies of /api/openers.

import { formatAverage } from "../analysis/figures.js";
import { bar, meaningLink, note, paragraph, plainTiles, table, wordButton } from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";

/** @typedef {[string, (opener: any) => string]} Column  A heading, and its figure for an opener. */

/** @param {string} by @returns {Column[]} */
function columnsFor(by) {
  const bits = [gettext("Bits"), (opener) => formatNumber(opener.bits, 3)];
  const left = [gettext("Words left"), (opener) => formatNumber(opener.expectedLeft, 1)];
  const scored = (heading, decimals) => [heading, (opener) => formatNumber(opener.score, decimals)];
  return {
    bits: [bits, left],
    remaining: [left, bits],
    positional: [scored(gettext("Score"), 0), bits],
    letters: [scored(gettext("Score"), 3), bits],
    guesses: [scored(gettext("Guesses"), 3), bits],
  }[by];
}

/**
 * @param {string} by @param {any} best @param {any} worst  Missing for the ranking by guesses.
 * @param {(word: string) => void} onPick
 */
export function drawRanking(by, best, worst, onPick) {
  const columns = columnsFor(by);
  const list = (title, openers, rankOf) =>
    table(
      title,
      [title, ...columns.map(([heading]) => heading)],
      openers.map((opener, index) => [
        element(
          "span",
          { class: "ranked" },
          element("span", { class: "note" }, formatNumber(rankOf(index))),
          wordButton(opener.word, onPick, "link"),
        ),
        ...columns.map(([, figure]) => figure(opener)),
      ]),
    );
  const parts = best.openers.length ? [list(gettext("Best words"), best.openers, (index) => index + 1)] : [];
  if (worst) parts.push(list(gettext("Worst words"), worst.openers, (index) => worst.ranked - index));
  if (by === "guesses") parts.push(coverage(best));
  if (best.proven) {
    const word = named(best.openers[0].word);
    parts.push(
      note(gettext("%(word)s is proven best: every other valid word has been ruled out.", { word })),
    );
  }
  return parts;
}

/** @param {any} ranking  By guesses. */
function coverage({ pending, ranked }) {
  const covered = ngettext(
    "It covers the %(count)s most promising opener.",
    "It covers the %(count)s most promising openers.",
    ranked,
  );
  if (!pending) return note(covered);
  const sentence = ranked
    ? ngettext(
        "This ranking is not complete: %(count)s opener has been played out so far.",
        "This ranking is not complete: %(count)s openers have been played out so far.",
        ranked,
      )
    : gettext(
        "This ranking is not ready yet, as each opener means playing thousands of games. Until then, bits are a close guide.",
      );
  return element("p", { class: "callout pending" }, sentence);
}

/** The bits in the whole pool, and how many of them the best opener takes. @param {any} ranking  By bits. */
export function drawBankBits({ words, poolBits, openers: [top] }) {
  const held = ngettext("%(count)s word holds %(bits)s bits", "%(count)s words hold %(bits)s bits", words, {
    bits: formatNumber(poolBits, 2),
  });
  const taken = gettext(
    "That is how many halvings it takes to get down to one word. %(word)s earns %(bits)s of them in a single guess.",
    { word: named(top.word), bits: formatNumber(top.bits, 2) },
  );
  return [element("h3", {}, held), bar(top.bits / poolBits), note(taken)];
}

/** @param {any} byGuesses @param {any} byBits */
export function drawShortAnswer(byGuesses, byBits) {
  const [played] = byGuesses.openers;
  const { word, expectedLeft, score } = played ?? byBits.openers[0];
  const values = {
    word: named(word),
    words: formatNumber(byBits.words),
    left: formatAverage(expectedLeft),
    guesses: formatNumber(score, 2),
  };
  const claim = played
    ? gettext(
        "Open with %(word)s and play well, and you find the answer in %(guesses)s guesses on average.",
        values,
      )
    : gettext("No first guess tells you more than %(word)s.", values);
  const cut = gettext("On average it cuts our likely answers from %(words)s to %(left)s.", values);
  const proof = ngettext(
    "It is proven the best of all %(count)s valid word.",
    "It is proven the best of all %(count)s valid words.",
    byBits.ranked,
  );
  return [
    plainTiles(word),
    paragraph([claim, ...(byGuesses.proven ? [proof] : []), cut].join(" "), " ", meaningLink(word)),
  ];
}
