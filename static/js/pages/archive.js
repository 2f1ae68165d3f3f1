// A calendar of past days. It shows scores, never words.
import { byId, element } from "../core/dom.js";
import { formatDay, gettext, locale, ngettext } from "../core/i18n.js";
import { failureNote, waitingNote } from "../core/loading.js";
import { site, TRIES } from "../core/site.js";
import { fetchToday, today } from "../core/today.js";
import { addDays, idOfDay, isBegun, isFinished, isWon } from "../log/games.js";
import { log } from "../log/store.js";

const { firstDay } = byId("calendar").dataset;
const monthField = byId("month");
const WEEK = 7;
const A_SUNDAY = "2026-01-04";
// Browsers that do not know a locale's week get Monday.
const weekStart = new Intl.Locale(locale).getWeekInfo?.().firstDay ?? 1;

/** @param {string} month  YYYY-MM. */
function daysOf(month) {
  const days = Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day));
  return days.filter((day) => day.startsWith(month));
}

/** @param {string} month */
function monthName(month) {
  const name = formatDay(`${month}-01`, { month: "long" });
  return `${name[0].toUpperCase()}${name.slice(1)} ${month.slice(0, 4)}`;
}

/** @param {import("../log/games.js").Game} [game] @returns {{state?: string, mark: string, label: string}} */
function resultOf(game) {
  if (!game || !isBegun(game)) return { mark: "", label: gettext("Not played") };
  if (!isFinished(game)) return { state: "elsewhere", mark: "…", label: gettext("Unfinished") };
  if (!isWon(game)) return { state: "absent", mark: `X/${TRIES}`, label: gettext("Not solved") };
  const tries = game.guesses.length;
  const label = ngettext("Solved in %(count)s try", "Solved in %(count)s tries", tries);
  return { state: "correct", mark: `${tries}/${TRIES}`, label };
}

/** @param {string} date */
function dayCell(date) {
  const number = String(Number(date.slice(8)));
  if (date < firstDay || date > today.date) return element("span", { class: "day" }, number);
  const { state, mark, label } = resultOf(log.find(idOfDay(date)));
  const attributes = {
    class: "day tile",
    href: `${site.prefix}?date=${date}`,
    "data-state": state,
    "aria-current": date === today.date ? "date" : null,
    "aria-label": `${formatDay(date, { day: "numeric", month: "long" })}: ${label}`,
  };
  return element("a", attributes, number, element("small", {}, mark));
}

function render() {
  if (!today) return;
  const days = daysOf(monthField.value);
  const cells = days.map(dayCell);
  cells[0].style.gridColumnStart = ((new Date(days[0]).getUTCDay() - weekStart + WEEK) % WEEK) + 1;
  const weekdays = Array.from({ length: WEEK }, (_, day) => {
    const name = formatDay(addDays(A_SUNDAY, weekStart + day), { weekday: "short" });
    return element("span", { class: "eyebrow", "aria-hidden": "true" }, name);
  });
  byId("calendar").replaceChildren(...weekdays, ...cells);
  byId("earlier").disabled = monthField.selectedIndex === 0;
  byId("later").disabled = monthField.selectedIndex === monthField.length - 1;
  const past = days.filter((date) => date >= firstDay && date <= today.date);
  const solved = past.map((date) => log.find(idOfDay(date))).filter((game) => game && isWon(game)).length;
  byId("month-summary").textContent = gettext("Solved: %(solved)s of %(days)s", {
    solved,
    days: past.length,
  });
}

/** The month goes in the address, so that Back from a game returns to it. @param {number} step */
function turn(step) {
  monthField.selectedIndex += step;
  history.replaceState(null, "", `?month=${monthField.value}`);
  render();
  if (document.activeElement.disabled) monthField.focus();
}

async function open() {
  const status = byId("archive-status");
  status.replaceChildren();
  try {
    await fetchToday({ onWait: (text) => status.replaceChildren(waitingNote(text)) });
  } catch (error) {
    status.replaceChildren(failureNote(error, open));
    return;
  }
  status.replaceChildren();
  const months = [];
  for (let day = firstDay; day <= today.date; day = addDays(daysOf(day.slice(0, 7)).at(-1), 1)) {
    months.push(day.slice(0, 7));
  }
  const wanted = new URLSearchParams(location.search).get("month");
  monthField.replaceChildren(...months.map((month) => new Option(monthName(month), month)));
  monthField.value = months.includes(wanted) ? wanted : months.at(-1);
  log.refresh();
  render();
}

monthField.addEventListener("change", () => turn(0));
byId("earlier").addEventListener("click", () => turn(-1));
byId("later").addEventListener("click", () => turn(1));
log.addEventListener("change", render);
addEventListener("pageshow", ({ persisted }) => persisted && open());
open();
