import { copyAndSay } from "../core/clipboard.js";
import { byId, element } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { changeSettings } from "../core/settings.js";
import { site } from "../core/site.js";
import { fetchToday, now, today } from "../core/today.js";
import { codesOf } from "../log/everything.js";
import { isFinished } from "../log/games.js";
import { describeImport, planImport } from "../log/importing.js";
import { statistics } from "../log/statistics.js";
import { askToKeep, log, logOf } from "../log/store.js";
import { BadImport, exportCode, exportText, readExport } from "../log/transfer.js";
import { renderStatistics } from "./statistics-view.js";

const status = byId("transfer-status");
const codeField = byId("transfer-code");
const fileField = byId("transfer-file");

/** @param {string} code */
function gamesOf(code) {
  logOf(code).refresh();
  return logOf(code).games;
}

function gamesToExport() {
  changeSettings({ exportedAt: new Date(now()).toISOString() });
  const codes = site.banks.flatMap(({ language }) => codesOf(language));
  return Object.fromEntries([...new Set(codes)].map((code) => [code, gamesOf(code)]));
}

async function showWhetherKept() {
  // Some browsers put the question to the player, who needs a game to lose first.
  byId("storage-kept").hidden = !(log.games.some(isFinished) && (await askToKeep()));
}

function render() {
  const group = byId("statistics-group").querySelector(":checked").value;
  const counted = statistics(log.games, group, today?.date);
  renderStatistics(byId("statistics-body"), counted, counted.last);
  byId("statistics-note").hidden = group === "daily";
}

export function refresh() {
  render();
  showWhetherKept();
  // The day decides only whether the streak still stands, so the rest need not wait for it.
  if (!today) fetchToday().then(render, render);
}

/** @param {string} message @param {boolean} [failed] @param {string[]} [differences] */
function report(message, failed = false, differences = []) {
  byId("transfer-differences").replaceChildren(...differences.map((line) => element("li", {}, line)));
  status.textContent = message;
  status.classList.toggle("error", failed);
  if (differences.length) byId("transfer-differences").scrollIntoView({ block: "nearest" });
  status.scrollIntoView({ block: "nearest" });
}

/** @param {Blob} source */
async function importFrom(source) {
  let incoming;
  try {
    incoming = await readExport(source);
  } catch (error) {
    const cause = error instanceof BadImport ? error.message : gettext("The file could not be read.");
    return report(`${cause} ${gettext("Nothing was changed.")}`, true);
  }
  const plans = Object.entries(incoming).map(([code, games]) => {
    const plan = planImport(gamesOf(code), games);
    if (plan.added.length) logOf(code).save(plan.added);
    return plan;
  });
  const { summary, differences } = describeImport(plans);
  if (Object.keys(incoming).some((code) => logOf(code).unsaved)) {
    report(gettext("This browser is not saving games, so they last only until you leave the page."), true);
  } else report(summary, false, differences);
  showWhetherKept();
}

log.addEventListener("change", render);
byId("statistics-group").addEventListener("change", render);

byId("export-file").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportText(gamesToExport())], { type: "application/json" }));
  element("a", { href, download: "fivefold-statistics.json" }).click();
});
byId("export-code").addEventListener("click", async () => {
  report("");
  await copyAndSay(await exportCode(gamesToExport()), codeField, status);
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
