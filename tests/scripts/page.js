// What a page gives its scripts. Import this before any of them; as `page.js?ru-6`, that is the bank.
const LANGUAGES = {
  en: { alphabet: "abcdefghijklmnopqrstuvwxyz", keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] },
  ru: {
    alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    fold: { ё: "е" },
    keyboard: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  },
  he: {
    alphabet: "אבגדהוזחטיכלמנסעפצקרשת",
    fold: { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" },
    keyboard: ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
    finals: { כ: "ך", מ: "ם", נ: "ן", פ: "ף", צ: "ץ" },
    direction: "rtl",
  },
  // No language has all these traits, but each is some language's.
  xx: {
    alphabet: "adıiknptßמלʼ",
    fold: { ם: "מ", "'": "ʼ", "’": "ʼ" },
    keyboard: ["adıi", "knpt", "ßמלʼ"],
    capitals: { ı: "I", i: "İ", ß: "ß" },
    finals: { מ: "ם" },
    direction: "rtl",
  },
};
const banks = Object.keys(LANGUAGES).flatMap((language) =>
  [4, 5, 6, 7].map((length) => ({
    code: length === 5 ? language : `${language}-${length}`,
    language,
    length,
    prefix: (language === "en" ? "/" : `/${language}/`) + (length === 5 ? "" : `${length}/`),
  })),
);
const find = (wanted) => banks.find(({ code }) => code === wanted);
const { length, ...bank } = find(new URL(import.meta.url).search.slice(1) || "en");
const site = {
  fold: {},
  capitals: {},
  finals: {},
  direction: "ltr",
  ...LANGUAGES[bank.language],
  ...bank,
  banks,
  languagePrefix: find(bank.language).prefix,
  wordLength: length,
  tries: 6,
  triesForALoss: 10,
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
