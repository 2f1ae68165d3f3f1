// What an English page gives its scripts. Import this before any of them.
const site = {
  code: "en",
  codes: ["en", "ru"],
  prefix: "/",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  fold: {},
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  wordLength: 5,
  tries: 6,
};

globalThis.document = {
  documentElement: { lang: "en" },
  getElementById: (id) => (id === "site" ? { textContent: JSON.stringify(site) } : null),
};

globalThis.django = {
  gettext: (text) => text,
  pgettext: (_context, text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  interpolate: (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name])),
};
