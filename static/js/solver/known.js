// What the rows have revealed, and which letters to try next.
import { bar, IN_LANGUAGE, note } from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { describeLetter } from "../board/feedback.js";
import { element } from "../core/dom.js";
import { formatPercent, gettext, ngettext } from "../core/i18n.js";
import { display, glyphs } from "../core/site.js";

/** @param {string} glyph @param {string} [state] */
const tile = (glyph, state) => element("span", { class: "tile", "data-state": state, ...IN_LANGUAGE }, glyph);

/** @param {string} letter @param {any} known */
function factsAbout(letter, { present, minCounts, exactCounts }) {
  const places = (present[letter] ?? []).map((place) => place + 1);
  const facts = [];
  if (places.length) {
    const values = { places: places.join(", ") };
    facts.push(
      places.length === 1
        ? gettext("not in place %(places)s", values)
        : gettext("not in places %(places)s", values),
    );
  }
  if (exactCounts[letter]) {
    facts.push(ngettext("exactly %(count)s copy", "exactly %(count)s copies", exactCounts[letter]));
  } else if (minCounts[letter] > 1) {
    facts.push(ngettext("at least %(count)s copy", "at least %(count)s copies", minCounts[letter]));
  }
  return facts.join("; ");
}

/** @param {any} known  As the API gives it. */
export function knownSoFar(known) {
  const placed = known.correct.map((letter) => describeLetter(letter ?? "", letter && "g")).join("; ");
  const pattern = element(
    "div",
    { class: "tiles", role: "img", "aria-label": placed, dir: IN_LANGUAGE.dir },
    ...glyphs(known.correct.map((letter) => letter ?? "")).map((glyph) =>
      tile(glyph, glyph ? "correct" : undefined),
    ),
  );
  const facts = Object.keys(known.minCounts)
    .filter((letter) => factsAbout(letter, known))
    .map((letter) => {
      const state = known.correct.includes(letter) ? "correct" : "elsewhere";
      return element("li", {}, tile(display(letter), state), factsAbout(letter, known));
    });
  const absent = gettext("Not in the word: %(letters)s", { letters: known.absent.map(named).join(" ") });
  return [
    pattern,
    ...(facts.length ? [element("ul", { class: "steps facts" }, ...facts)] : []),
    ...(known.absent.length ? [element("p", { class: "absent-letters" }, absent)] : []),
  ];
}

/** @param {{letter: string, share: number}[]} letters */
export const lettersToTry = (letters) => [
  element(
    "ul",
    { class: "letter-shares plain" },
    ...letters.map(({ letter, share }) =>
      element("li", {}, element("b", IN_LANGUAGE, display(letter)), bar(share), formatPercent(share)),
    ),
  ),
  note(gettext("Untried letters, and the share of matching words that have them.")),
];
