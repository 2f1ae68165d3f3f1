// What a page gives its scripts. Import this before any of them; as `page.js?ru`, the bank is Russian.
const BANKS = {
  en: { alphabet: "abcdefghijklmnopqrstuvwxyz", fold: {}, keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] },
  ru: {
    alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    fold: { ё: "е" },
    keyboard: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  },
};
const code = new URL(import.meta.url).search.slice(1) || "en";
const prefix = code === "en" ? "/" : `/${code}/`;
const site = { ...BANKS[code], code, codes: Object.keys(BANKS), prefix, wordLength: 5, tries: 6 };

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
