// Games across the logs of every length, and of sets.
import { bankOf, site } from "../core/site.js";
import { distinct, lengthOf, queryOf, setsCode } from "./games.js";
import { logOf } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

/** The code of each log that a language has. @param {string} language */
export const codesOf = (language) => [
  ...site.banks.filter((bank) => bank.language === language).map(({ code }) => code),
  setsCode(language),
];

/** This language's logs. Each fires `change`. */
export const languageLogs = () => codesOf(site.language).map(logOf);

/**
 * Every game of this language, finished or not, in no order, with the address that opens it.
 * @returns {(Game & {length: number, address: string})[]}
 */
export const everyGame = () =>
  languageLogs().flatMap(({ code, games }) =>
    distinct(games).map((game) => {
      const length = lengthOf(code, game);
      const prefix = game.challenge ? site.languagePrefix : bankOf(length).prefix;
      return { ...game, length, address: prefix + queryOf(game) };
    }),
  );
