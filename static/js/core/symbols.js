/** The squares of a shared game, by feedback mark. @param {{highContrast: boolean, dark: boolean}} look */
export function symbolsFor({ highContrast, dark }) {
  return { g: highContrast ? "🟧" : "🟩", y: highContrast ? "🟦" : "🟨", x: dark ? "⬛" : "⬜" };
}
