// The rules, statistics and settings dialogs, which every page has.
import { byId } from "../core/dom.js";
import { carried, failureNote, importPart } from "../core/loading.js";
import { changeSettings, onSettingsChange, settings } from "../core/settings.js";

export async function openStatistics() {
  let loaded = true;
  try {
    (await importPart("statistics", () => import("./statistics-dialog.js"))).refresh();
  } catch (error) {
    loaded = false;
    byId("statistics-body").replaceChildren(failureNote(error, openStatistics));
  }
  byId("transfer").hidden = !loaded;
  byId("statistics").showModal();
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  const { opens } = opener.dataset;
  opener.addEventListener("click", opens === "statistics" ? openStatistics : () => byId(opens).showModal());
}
if (carried.part === "statistics") openStatistics();

for (const dialog of document.querySelectorAll("dialog")) {
  // A selection dragged out of the dialog also ends in a click on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if ((target === dialog && pressedOutside) || target.closest("[data-closes]")) dialog.close();
  });
}

const form = byId("settings-form");

function showSettings() {
  for (const [name, value] of Object.entries(settings())) {
    form.elements[name][typeof value === "boolean" ? "checked" : "value"] = value;
  }
  const paper = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]").content = paper;
}

form.addEventListener("change", ({ target }) =>
  changeSettings({ [target.name]: target.type === "checkbox" ? target.checked : target.value }),
);
onSettingsChange(showSettings);
showSettings();
