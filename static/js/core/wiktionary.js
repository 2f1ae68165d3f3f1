import { element } from "./dom.js";
import { site, written } from "./site.js";

/** Wiktionary's search forgives case and folded letters, as its titles do not. @param {string} word */
export function wiktionaryAddress(word) {
  const search = written(word).join("");
  return `https://${site.language}.wiktionary.org/w/index.php?${new URLSearchParams({ search })}`;
}

/** @param {string} word @param {...(Node | string)} label */
export const wiktionaryLink = (word, ...label) =>
  element("a", { href: wiktionaryAddress(word), target: "_blank", rel: "noopener noreferrer" }, ...label);
