// One opener in full, or two side by side.

import {
  bar,
  IN_LANGUAGE,
  meaningLink,
  note,
  paragraph,
  plainTiles,
  readings,
  sized,
  table,
  wordText,
} from "../analysis/parts.js";
import { named } from "../analysis/words.js";
import { wordTiles } from "../board/tiles.js";
import { element } from "../core/dom.js";
import { formatNumber, gettext, ngettext } from "../core/i18n.js";
import { glyphs, WORD_LENGTH } from "../core/site.js";

const GROUPS_AT_FIRST = 5;
// Closer than this, two openers differ by a fiftieth of the words left or less.
const NEAR_TIE_BITS = 0.03;

/** @param {string} word @param {[string, number][]} groups @param {number} scale */
const groupList = (word, groups, scale) =>
  element(
    "ul",
    { class: "steps groups" },
    ...groups.map(([feedback, size]) =>
      element(
        "li",
        {},
        wordTiles(word, feedback),
        bar(size / scale),
        element("span", {}, formatNumber(size)),
      ),
    ),
  );

/** @typedef {(word: string) => void} OnSheet */

/** @param {any} opener @param {number} scale  The largest group on show. @param {OnSheet} onSheet */
function profile(opener, scale, onSheet) {
  const groups = Object.entries(opener.groups);
  const slices = groups.map(([, size]) => sized(element("span"), { share: size / opener.words }));
  const split = ngettext(
    "It splits the answers into %(count)s group:",
    "It splits the answers into %(count)s groups:",
    groups.length,
  );
  const rest = element("details", {}, element("summary", {}, gettext("All the other groups")));
  rest.addEventListener(
    "toggle",
    () => rest.append(groupList(opener.word, groups.slice(GROUPS_AT_FIRST), scale)),
    {
      once: true,
    },
  );
  const sheet = element(
    "button",
    { class: "button small", type: "button" },
    gettext("Cheat sheet for %(word)s", { word: named(opener.word) }),
  );
  sheet.addEventListener("click", () => onSheet(opener.word));
  const rank = { rank: formatNumber(opener.rank), ranked: formatNumber(opener.ranked) };
  return element(
    "article",
    { class: "card stack profile" },
    element("h3", {}, plainTiles(opener.word)),
    element(
      "p",
      { class: "advised" },
      element("strong", {}, gettext("Number %(rank)s of %(ranked)s by bits", rank)),
      meaningLink(opener.word),
    ),
    readings([
      [gettext("Bits"), formatNumber(opener.bits, 2)],
      [gettext("Words left"), formatNumber(opener.expectedLeft, 1)],
      [gettext("Positional score"), formatNumber(opener.positional)],
    ]),
    element(
      "div",
      { class: "stack tight" },
      note(split),
      element("div", { class: "slices", "aria-hidden": "true" }, ...slices),
      note(gettext("The largest groups:")),
      groupList(opener.word, groups.slice(0, GROUPS_AT_FIRST), scale),
    ),
    groups.length > GROUPS_AT_FIRST ? rest : "",
    paragraph(sheet),
  );
}

/** @param {any[]} pair */
function verdict(pair) {
  const [better, worse] = pair.toSorted((one, other) => other.bits - one.bits);
  const values = {
    better: named(better.word),
    worse: named(worse.word),
    gap: formatNumber(better.bits - worse.bits, 2),
  };
  return better.bits - worse.bits < NEAR_TIE_BITS
    ? gettext("%(better)s and %(worse)s tell you almost exactly as much.", values)
    : gettext("%(better)s tells you %(gap)s bits more than %(worse)s.", values);
}

/** @param {any[]} pair @param {any[]} letters  Of /api/letters. */
function placeByPlace(pair, letters) {
  const counts = new Map(letters.map(({ letter, byPosition }) => [letter, byPosition]));
  const places = Array.from({ length: WORD_LENGTH }, (_, place) =>
    pair.map(({ word }) => ({ letter: glyphs(word)[place], count: counts.get([...word][place])[place] })),
  );
  const scale = Math.max(1, ...places.flat().map(({ count }) => count));
  const cell = ({ letter, count }, _, both) =>
    element(
      "span",
      { class: both.some((other) => other.count < count) ? "place ahead" : "place" },
      element("b", IN_LANGUAGE, letter),
      bar(count / scale),
      element("span", {}, formatNumber(count)),
    );
  const title = gettext("Place by place");
  return element(
    "section",
    { class: "card stack tight comparison" },
    element("h3", {}, title),
    note(gettext("How many answers have that letter in that place.")),
    table(
      title,
      [gettext("Place"), ...pair.map(({ word }) => wordText(word))],
      places.map((both, place) => [String(place + 1), ...both.map(cell)]),
      [[gettext("Total"), ...pair.map(({ positional }) => formatNumber(positional))]],
    ),
  );
}

/**
 * @param {any[]} openers  One or two replies of /api/openers/<word>.
 * @param {any[]} letters @param {OnSheet} onSheet
 */
export function drawLookup(openers, letters, onSheet) {
  const scale = Math.max(...openers.flatMap(({ groups }) => Object.values(groups)));
  const profiles = element(
    "div",
    { class: "columns" },
    ...openers.map((opener) => profile(opener, scale, onSheet)),
  );
  if (openers.length === 1) return [profiles];
  return [
    element("p", { class: "callout winner" }, verdict(openers)),
    profiles,
    placeByPlace(openers, letters),
  ];
}
