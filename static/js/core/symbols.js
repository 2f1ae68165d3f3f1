/** The squares of a shared game, by feedback mark. @param {{highContrast: boolean, dark: boolean}} look */
export function symbolsFor({ highContrast, dark }) {
  return { g: highContrast ? "🟧" : "🟩", y: highContrast ? "🟦" : "🟨", x: dark ? "⬛" : "⬜" };
}

/** The feedback mark of each square in any palette. @type {Record<string, string>} */
export const MARK_OF_SYMBOL = Object.fromEntries(
  [true, false]
    .flatMap((flag) => Object.entries(symbolsFor({ highContrast: flag, dark: flag })))
    .map(([mark, symbol]) => [symbol, mark]),
);
