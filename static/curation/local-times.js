/** The server writes moments in UTC; a curator reads them on their own clock. */
const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

for (const moment of document.querySelectorAll("time.moment")) {
  moment.textContent = format.format(new Date(moment.getAttribute("datetime") ?? ""));
}
