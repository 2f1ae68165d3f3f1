// Moving finished games between devices. docs/playing.md describes the file and the code.
import { gettext } from "../core/i18n.js";
import { isFinished, isGameOf } from "./games.js";

/** @typedef {Record<string, import("./games.js").Game[]>} GamesByLog */

const FORMAT = "fivefold-statistics";
const VERSION = 2;
const CODE_PREFIX = "fivefold:";
// Twice what browsers let a site store.
const MOST_BYTES = 10_000_000;
const FIELDS = [
  "id",
  "kind",
  "date",
  "number",
  "wordId",
  "challenge",
  "index",
  "length",
  "checked",
  "guesses",
  "feedback",
  "hardMode",
  "word",
  "difficulty",
  "harderThan",
  "finishedAt",
];

export class BadImport extends Error {}

/** @param {any} game */
const portable = (game) => Object.fromEntries(FIELDS.map((field) => [field, game?.[field]]));

/** @param {GamesByLog} logs @returns {string} */
export function exportText(logs) {
  const games = Object.entries(logs).map(([code, log]) => [code, log.filter(isFinished).map(portable)]);
  return JSON.stringify({ format: FORMAT, version: VERSION, games: Object.fromEntries(games) });
}

/** The same text, gzipped, whose checksum catches a damaged code. @param {GamesByLog} logs */
export async function exportCode(logs) {
  const packed = new Blob([exportText(logs)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return CODE_PREFIX + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} code */
function unpack(code) {
  const bytes = Uint8Array.from(atob(code.slice(CODE_PREFIX.length)), (char) => char.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) output.error(new RangeError());
      else output.enqueue(chunk);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked.pipeThrough(bounded)).text();
}

/** @param {Blob} source  A file or a code. @returns {Promise<any>} */
async function decode(source) {
  const text = source.size > MOST_BYTES ? "" : (await source.text()).trim();
  const isCode = text.startsWith(CODE_PREFIX);
  try {
    return JSON.parse(isCode ? await unpack(text) : text);
  } catch {
    if (isCode)
      throw new BadImport(gettext("The code is incomplete or damaged. Copy all of it and try again."));
    return null;
  }
}

/** Every game of an export, or BadImport. @param {Blob} source @returns {Promise<GamesByLog>} */
export async function readExport(source) {
  const data = await decode(source);
  if (data?.format !== FORMAT) throw new BadImport(gettext("That is not an export of Fivefold statistics."));
  if (data.version > VERSION)
    throw new BadImport(gettext("That export comes from a newer version of Fivefold."));
  const damaged = new BadImport(gettext("That export is damaged."));
  if (![1, VERSION].includes(data.version) || data.games?.constructor !== Object) throw damaged;
  const logs = Object.entries(data.games).map(([code, games]) => {
    if (!/^[a-z]{2,3}(-[4-8]|-sets)?$/.test(code) || !Array.isArray(games)) throw damaged;
    const log = games.map((game) => ({ ...portable(game), updatedAt: game?.finishedAt }));
    if (!log.every((game) => isGameOf(code, game))) throw damaged;
    return [code, log];
  });
  return Object.fromEntries(logs);
}
