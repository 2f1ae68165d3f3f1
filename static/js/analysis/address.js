// What a page keeps in its URL, so that a reload or a shared link restores it.
const VERSION = "1";

export const readAddress = () => new URLSearchParams(location.search);

/** Empty values are left out. @param {Record<string, string | false>} values */
export function queryOf(values) {
  const kept = Object.entries(values).filter(([, value]) => value);
  const query = new URLSearchParams([["v", VERSION], ...kept]).toString();
  return kept.length ? `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}` : "";
}

/** @param {Record<string, string | false>} values */
export function writeAddress(values) {
  const query = queryOf(values);
  if (query === location.search) return;
  try {
    history.replaceState(null, "", location.pathname + query);
  } catch {
    // Safari refuses past a hundred changes in ten seconds. The next change catches up.
  }
}
