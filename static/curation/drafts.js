/**
 * A typed hint is kept in this browser until the server has answered the form that carried it. So neither
 * leaving the page, nor an expired login, nor a failed request loses it.
 */

/**
 * `saw` is the stored hint that the curator typed over, and `sent` the token of the form that last took it.
 * @typedef {{ text: string, saw: string, label: string, url: string, sent?: string }} Draft
 */

const PREFIX = "fivefold-curation-draft-v1:";
const notice = /** @type {HTMLElement} */ (document.querySelector("#drafts"));
const { user = "", answered } = notice.dataset;
const ownPrefix = user ? `${PREFIX}${user}:` : PREFIX;
/** @type {HTMLInputElement[]} */
const inputs = [...document.querySelectorAll("input.hint-input:enabled")];
let leavingIsSafe = false;

/** @returns {Map<string, Draft>} */
function readDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ownPrefix));
    return new Map(keys.sort().map((key) => [key, JSON.parse(localStorage[key])]));
  } catch {
    return new Map();
  }
}

/**
 * @param {string} key
 * @param {Draft | null} draft
 */
function writeDraft(key, draft) {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    // Without storage, the browser's question on leaving is the only guard.
  }
}

/** @param {HTMLInputElement} input */
const keyOf = (input) => ownPrefix + (input.dataset.draft ?? location.pathname);

/** @param {HTMLInputElement} input */
const sawField = (input) => input.form?.elements.namedItem(`initial-${input.name}`) ?? { value: "" };

/** @param {HTMLInputElement} input */
const isUnsaved = (input) => input.value !== sawField(input).value;

/**
 * @param {HTMLInputElement} input
 * @param {string} [sent]
 */
function keep(input, sent) {
  const label = input.dataset.word ?? document.querySelector("#content h1")?.textContent ?? "";
  const url = input.dataset.url ?? location.pathname + location.search;
  const draft = { text: input.value, saw: sawField(input).value, label, url, sent };
  writeDraft(keyOf(input), isUnsaved(input) ? draft : null);
  input.classList.toggle("unsaved", isUnsaved(input));
}

/**
 * The old `saw` comes back with the text, so that a colleague's edit since is still a conflict.
 * @param {HTMLInputElement} input
 * @param {Draft} draft
 */
function restore(input, draft) {
  if (input.value !== draft.text) {
    input.value = draft.text;
    sawField(input).value = draft.saw;
  }
}

/** @param {Map<string, Draft>} drafts */
function announce(drafts) {
  notice.hidden = drafts.size === 0;
  for (const { label, text, url } of drafts.values()) {
    const link = Object.assign(document.createElement("a"), { href: url, textContent: label });
    const item = document.createElement("li");
    item.append(link, ` ${text}`);
    notice.querySelector("ul")?.append(item);
  }
  notice.querySelector("button")?.addEventListener("click", () => {
    for (const key of drafts.keys()) writeDraft(key, null);
    leavingIsSafe = true;
    location.replace(location.pathname + location.search);
  });
}

/** @param {SubmitEvent} event */
function send({ target: form, submitter }) {
  const carried = inputs.filter((input) => input.form === form);
  // A list's bulk action shares the form, but saves none of its hints.
  if (!carried.length || submitter?.name === "index") return;
  const token = crypto.getRandomValues(new Uint32Array(2)).join("-");
  form.elements.namedItem("draft_token")?.remove();
  form.append(
    Object.assign(document.createElement("input"), { type: "hidden", name: "draft_token", value: token }),
  );
  for (const input of carried.filter(isUnsaved)) keep(input, token);
  leavingIsSafe = true;
}

const drafts = readDrafts();
for (const [key, draft] of drafts) {
  if (answered && draft.sent === answered) {
    drafts.delete(key);
    writeDraft(key, null);
  }
}
for (const input of inputs) {
  const draft = drafts.get(keyOf(input));
  if (draft && !isUnsaved(input)) restore(input, draft);
  if (!isUnsaved(input)) drafts.delete(keyOf(input));
  keep(input);
  input.addEventListener("input", () => {
    leavingIsSafe = false;
    keep(input);
  });
}
announce(drafts);
addEventListener("submit", send);
addEventListener("beforeunload", (event) => {
  if (!leavingIsSafe && inputs.some(isUnsaved)) event.preventDefault();
});
