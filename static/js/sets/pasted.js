// Reading a list of words and clues as people paste it, as pure functions.

/** @typedef {{word: string, clue: string, line: number}} Entry  `line` counts from 1. */

const BULLET = /^(?:\(?\d+\s*[.):\t –—-]|\p{L}[.)]\s|[-*+•◦▪●·–—☐]|\[[ x]?\])[\s–—-]*/u;
const SEPARATOR = /[\t,;:=|–—(]|\s-|-\s/;
// These part a word from its clue, or from the next word.
const LISTING = /[\t,;]/;
const WRAPPING = /^[\s"“”„«»*_]+|[\s"“”„«»*_.!]+$/g;

/** @param {string} text */
const bare = (text) => text.replace(WRAPPING, "").replace(/^['‘](.+)['’]$/, "$1");
/** @param {string} text */
const unbulleted = (text) => text.trim().replace(BULLET, "");
/** @param {string} text */
const isOneWord = (text) => !/\s/.test(bare(text));

/** @param {string} text */
function wordAndClue(text) {
  // A lone hyphen belongs to the word, as in x-ray, unless a phrase follows it.
  const found = SEPARATOR.exec(text) ?? /-(?=\S+\s)/.exec(text);
  if (!found) return { word: bare(text), clue: "" };
  const rest = text.slice(found.index + found[0].length).replace(/^[\s,;:–—-]+|[\s,;]+$/g, "");
  const clue = found[0] === "(" ? rest.replace(/\)/, "") : rest.replace(/^"(.*)"$/, "$1");
  return { word: bare(text.slice(0, found.index)), clue: clue.replace(/[\s\p{Cc}]+/gu, " ") };
}

/** @param {string} text @param {string | RegExp} separator */
const partsOf = (text, separator) => text.split(separator).map(unbulleted).filter(Boolean);

/** The line cut at its first separator, if that can part words; else null. @param {string} text */
function listed(text) {
  const [first] = SEPARATOR.exec(text) ?? [""];
  const outsideQuotes = '(?=(?:[^"]*"[^"]*")*[^"]*$)';
  return LISTING.test(first) ? partsOf(text, new RegExp(first + outsideQuotes)) : null;
}

/**
 * "mars, red" is a word and its clue among lines like it, but two words alone or beside a longer list.
 * @param {string[]} lines
 */
function commasPartWords(lines) {
  const lists = lines.map(listed).filter(Boolean);
  const isLong = (parts) => parts.length > 2 && parts.filter(isOneWord).length > parts.length / 2;
  const pairs = lists.filter((parts) => parts.length === 2);
  return (
    lists.every((parts) => isLong(parts) || parts.every(isOneWord)) &&
    (lines.length === 1 || lists.filter(isLong).length >= Math.max(1, pairs.length))
  );
}

/** A whole list may come on one line: numbered, spaced, or with a clue after each word. @param {string} text */
function itemsOfOnlyLine(text) {
  const numbered = partsOf(text, /\s(?=\d+[.)]\s|•)/);
  if (numbered.length > 1) return numbered;
  if (!SEPARATOR.test(text) && !text.includes("-")) return partsOf(text, /\s+/);
  const clued = [";", ","].map((separator) => partsOf(text, separator));
  return clued.find((parts) => parts.length > 1 && parts.every((part) => wordAndClue(part).clue));
}

/** Nothing is judged here: the server names what is no word. @param {string} text @returns {Entry[]} */
export function readList(text) {
  const lines = text
    .replace(/[\u200b\u200e\u200f\ufeff\u00ad]/g, "")
    .split(/\r\n|[\r\n\v\u2028]/)
    .map((line, index) => ({ content: unbulleted(line), line: index + 1 }))
    .filter(({ content }) => /[\p{L}\p{N}]/u.test(content));
  const areLists = commasPartWords(lines.map(({ content }) => content));
  return lines.flatMap(({ content, line }) => {
    const items = (lines.length === 1 && itemsOfOnlyLine(content)) || (areLists && listed(content));
    return (items || [content]).map((item) => ({ ...wordAndClue(item), line }));
  });
}
