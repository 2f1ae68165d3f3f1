// Settings hold for every language. appearance.js reads the same key before the first paint.
const KEY = "fivefold-settings";
const CHANGED = "fivefold:settings";

/** @typedef {{theme: string, highContrast: boolean, reducedMotion: boolean, hardMode: boolean}} Settings */

/** @returns {Partial<Settings>} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    return {};
  }
}

/** Only what the player chose; the rest follows the system. */
let chosen = read();

/** @param {Partial<Settings>} choices */
function adopt(choices) {
  chosen = choices;
  dispatchEvent(new CustomEvent(CHANGED, { detail: chosen }));
}

/** The settings in force. @returns {Settings} */
export function settings() {
  const { theme, contrast, motion } = document.documentElement.dataset;
  return {
    theme,
    highContrast: contrast === "high",
    reducedMotion: motion === "reduced",
    hardMode: chosen.hardMode === true,
  };
}

/** When the games were last exported, or "". */
export const exportedAt = () => chosen.exportedAt ?? "";

/** @param {Partial<Settings> & {exportedAt?: string}} change */
export function changeSettings(change) {
  adopt({ ...chosen, ...change, version: 1 });
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

/** @param {() => void} listener */
export const onSettingsChange = (listener) => addEventListener(CHANGED, listener);

/** What the squares of a share should match. */
export function look() {
  const { theme, highContrast } = settings();
  return {
    highContrast,
    dark: theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark",
  };
}

addEventListener("storage", (event) => {
  if (event.key === KEY) adopt(read());
});
