// The line between the board and the keyboard.
import { post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { bankOf } from "../core/site.js";

const offer = byId("report-word");
const reported = new Set();
let offered = "";

/** @param {string} text @param {string} [refusedWord]  Offers to report it. */
export function say(text, refusedWord = "") {
  byId("message").textContent = text;
  offered = refusedWord;
  offer.hidden = !offered || reported.has(offered);
}

/** A translation also says which words its bank accepts. @param {string} word */
export const sayUnknown = (word) => say(gettext("Not in the word list."), word);

offer.addEventListener("click", async () => {
  const word = offered;
  const tell = (text) => offered === word && say(text, word);
  reported.add(word);
  offer.hidden = true;
  byId("board").focus({ preventScroll: true });
  try {
    await post("word-reports", { word }, { onWait: tell, prefix: bankOf([...word].length)?.prefix });
    tell(gettext("Thank you. A curator will look at it."));
  } catch (error) {
    reported.delete(word);
    tell(error.message);
  }
});
