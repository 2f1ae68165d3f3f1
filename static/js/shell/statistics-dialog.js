import { copy } from "../core/clipboard.js";
import { byId, element } from "../core/dom.js";
import { gettext, ngettext } from "../core/i18n.js";
import { site } from "../core/site.js";
import { fetchToday, today } from "../core/today.js";
import { isFinished } from "../log/games.js";
import { statistics } from "../log/statistics.js";
import { Log, log } from "../log/store.js";
import { BadImport, exportCode, exportText, readExport } from "../log/transfer.js";
import { renderStatistics } from "./statistics-view.js";

const logs = new Map([[site.code, log]]);
const codeField = byId("transfer-code");
const fileField = byId("transfer-file");

/** @param {string} code @returns {Log} */
function logOf(code) {
  if (!logs.has(code)) logs.set(code, new Log(code));
  return logs.get(code);
}

const allGames = () => Object.fromEntries(site.codes.map((code) => [code, logOf(code).games]));

function render() {
  const group = byId("statistics-group").querySelector(":checked").value;
  const counted = statistics(log.games, group, today?.date);
  renderStatistics(byId("statistics-body"), counted, counted.last);
  byId("statistics-note").hidden = group === "daily";
}

export function refresh() {
  render();
  // The day decides only whether the streak still stands, so the rest need not wait for it.
  if (!today) fetchToday().then(render, render);
}

/** @param {string} message @param {boolean} [failed] */
function report(message, failed = false) {
  const status = byId("transfer-status");
  status.textContent = message;
  status.classList.toggle("error", failed);
  status.scrollIntoView({ block: "nearest" });
}

/** @param {Log} counted */
const finishedIn = (counted) => counted.games.filter(isFinished).length;

/** @param {Blob} source */
async function importFrom(source) {
  let incoming;
  try {
    incoming = await readExport(source);
  } catch (error) {
    const cause = error instanceof BadImport ? error.message : gettext("The file could not be read.");
    return report(`${cause} ${gettext("Nothing was changed.")}`, true);
  }
  let added = 0;
  for (const [code, games] of Object.entries(incoming)) {
    const before = finishedIn(logOf(code));
    logOf(code).save(games);
    added += finishedIn(logOf(code)) - before;
  }
  if (Object.keys(incoming).some((code) => logOf(code).unsaved)) {
    report(gettext("This browser is not saving games, so they last only until you leave the page."), true);
  } else if (added) report(ngettext("Added %(count)s game.", "Added %(count)s games.", added));
  else report(gettext("You already have all of those games."));
}

log.addEventListener("change", render);
byId("statistics-group").addEventListener("change", render);

byId("export-file").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportText(allGames())], { type: "application/json" }));
  element("a", { href, download: "fivefold-statistics.json" }).click();
});
byId("export-code").addEventListener("click", async () => {
  const copied = await copy(await exportCode(allGames()), codeField);
  report(copied ? gettext("Copied.") : gettext("Copy the selected text."));
});
byId("import-code").addEventListener("click", () => {
  if (codeField.value.trim()) importFrom(new Blob([codeField.value]));
  else report(gettext("Paste a code into the box first."), true);
});
byId("import-file").addEventListener("click", () => fileField.click());
fileField.addEventListener("change", async () => {
  if (fileField.files.length) await importFrom(fileField.files[0]);
  fileField.value = "";
});
