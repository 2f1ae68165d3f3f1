// How the solver and the review put chances and averages.
import { formatPercent, locale } from "../core/i18n.js";

export const NO_FIGURE = "—";
const SMALLEST = 0.0001;

/** Rounding never makes a chance look certain or hopeless. @param {number} share  From 0 to 1. */
export function formatChance(share) {
  if (share > 0.99 && share < 1)
    return Math.min(share, 0.999).toLocaleString(locale, { style: "percent", maximumFractionDigits: 1 });
  if (share >= 0.01 || share === 0) return formatPercent(share);
  const small = Math.max(share, SMALLEST).toLocaleString(locale, {
    style: "percent",
    maximumSignificantDigits: 1,
  });
  return share < SMALLEST ? `<${small}` : small;
}

/** A number of words, which needs its decimal only while it is small. @param {number} words */
export const formatAverage = (words) =>
  words.toLocaleString(locale, { maximumFractionDigits: words < 10 ? 1 : 0 });

/** @typedef {{winChance: number | null}} Line  A guess, with good play after it. */

/** A risk below this comes from words so rare that it is not worth a player's worry. */
const NOTICEABLE = 0.01;

/** @param {Line} line */
export const isRisky = ({ winChance }) => winChance !== null && 1 - winChance >= NOTICEABLE;

/** @param {Line} one @param {Line} other */
export const winsMoreOften = (one, other) =>
  one.winChance !== null && other.winChance !== null && one.winChance - other.winChance >= NOTICEABLE;
