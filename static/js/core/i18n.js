// Django's catalogue script defines `django` before any module runs.
const { django } = globalThis;

/** The language of the interface, which need not be the bank's. */
export const locale = document.documentElement.lang;

/** @typedef {Record<string, string | number>} Values  What fills each `%(name)s`. */

/** @param {string} text @param {Values} values */
const fill = (text, values) => django.interpolate(text, values, true);

/** @param {string} text @param {Values} [values] @returns {string} */
export const gettext = (text, values = {}) => fill(django.gettext(text), values);

/** @param {string} context @param {string} text @param {Values} [values] @returns {string} */
export const pgettext = (context, text, values = {}) => fill(django.pgettext(context, text), values);

/**
 * `%(count)s` is filled with the count.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values] @returns {string}
 */
export const ngettext = (one, many, count, values = {}) =>
  fill(django.ngettext(one, many, count), { count: formatNumber(count), ...values });

/** @param {number} number @param {number} [decimals] */
export const formatNumber = (number, decimals = 0) =>
  number.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @param {number} share  From 0 to 1. */
export const formatPercent = (share) => share.toLocaleString(locale, { style: "percent" });

/** @param {string} date  An ISO day. @param {Intl.DateTimeFormatOptions} options */
export const formatDay = (date, options) =>
  new Date(date).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
