// The rules, statistics and settings dialogs, which every page has.
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { changeSettings, onSettingsChange, settings } from "../core/settings.js";

async function loadStatistics() {
  try {
    (await import("./statistics-dialog.js")).refresh();
  } catch {
    byId("statistics-body").textContent = gettext("This part did not load. Please reload the page.");
  }
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", async () => {
    if (opener.dataset.opens === "statistics") await loadStatistics();
    byId(opener.dataset.opens).showModal();
  });
}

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
