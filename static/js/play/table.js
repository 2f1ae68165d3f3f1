import { edit, emptyDraft, moveCursor, typeLetter, wordOf } from "../board/draft.js";
import { bestMarks, describeLetter, describeRow } from "../board/feedback.js";
import { Keyboard } from "../board/keyboard.js";
import { listenToKeys } from "../board/physical-keys.js";
import { Board } from "../board/tiles.js";
import { ApiError, get, post } from "../core/api.js";
import { announce, byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { TRIES, WORD_LENGTH } from "../core/site.js";
import { now } from "../core/today.js";
import { isFinished, isWon, subjectOf } from "../log/games.js";
import { playedLog, update } from "./choose.js";
import { say, sayUnknown } from "./message.js";
import { guessRequest, outcome } from "./moves.js";

/** @typedef {import("../log/games.js").Game} Game */
/** @typedef {import("../board/draft.js").Draft} Draft */

// On a good connection the reply comes sooner, and a message would only flicker.
const SLOW_MS = 700;

const sayOnItsWay = () => say(gettext("Your guess is on its way…"));

/** The board and keyboards, playing one game of the log at a time. */
export class Table {
  /** @type {Game | null} */
  game = null;
  #draft = emptyDraft();
  /** @type {AbortController | null} */
  #sending = null;
  /** Edits made before there is a row for them. Enter never waits here. @type {((draft: Draft) => Draft)[]} */
  #typedAhead = [];
  /** The last word that the server said it does not know. */
  #unknown = "";

  /** @param {() => void} onMove  Called when a guess has been played and shown. */
  constructor(onMove) {
    this.onMove = onMove;
    const typist = {
      onLetter: (letter) => this.#edit((draft) => typeLetter(draft, letter)),
      onAction: (action) =>
        action === "enter" ? this.#submit() : this.#edit((draft) => edit(draft, action)),
      isActive: () => !this.game || !isFinished(this.game),
    };
    this.board = new Board(byId("board"), (row, place) => {
      if (row === this.game?.guesses.length && !this.busy) this.#edit((draft) => moveCursor(draft, place));
    });
    this.keyboard = new Keyboard(byId("keyboard"), byId("board"), typist);
    listenToKeys(byId("board"), typist);
  }

  /** True from Enter until the reply, and for a last guess until its tiles have unfolded. */
  get busy() {
    return this.#sending !== null;
  }

  /** Empty the table while the next game is fetched. Nothing typed or sent so far reaches that game. */
  clear() {
    this.#sending?.abort();
    this.#sending = null;
    this.#typedAhead = [];
    this.game = null;
    say("");
    this.#paint();
  }

  /** @param {Game} game */
  show(game) {
    if (game.id !== this.game?.id || game.guesses.length !== this.game.guesses.length) {
      this.board.resize(game.length ?? WORD_LENGTH);
      this.#draft = emptyDraft(this.board.length);
      this.#unknown = "";
      say("");
    }
    this.game = game;
    if (!this.busy) for (const change of this.#typedAhead.splice(0)) this.#edit(change);
    this.#paint();
  }

  /** What has been typed ahead, as a row of its own. */
  #nextDraft() {
    return this.#typedAhead.reduce((draft, change) => change(draft), emptyDraft(this.board.length));
  }

  #paint() {
    const { guesses = [], feedback = [], hint } = this.game ?? {};
    const playing = this.game && !isFinished(this.game);
    const rows = guesses.map((letters, row) => ({ letters, feedback: feedback[row] }));
    if (playing) rows.push(this.#draft);
    if (playing || !this.game) rows.push({ letters: this.#nextDraft().letters });
    this.board.paint(rows);
    byId("board").ariaBusy = this.busy ? "true" : null;
    this.keyboard.paint(bestMarks(guesses, feedback));
    this.keyboard.disableEnter(playing && wordOf(this.#draft) === this.#unknown);
    byId("hint").hidden = !(playing && hint);
    byId("hint-text").textContent = hint ?? "";
    byId("no-hint").hidden = !(playing && guesses.length === TRIES - 1 && !hint);
  }

  /** @param {(draft: Draft) => Draft} change */
  #edit(change) {
    if (this.game && isFinished(this.game)) return;
    if (!this.game || this.busy) {
      this.#typedAhead.push(change);
      this.#paint();
      return;
    }
    const before = this.#draft;
    this.#draft = change(before);
    if (String(this.#draft.letters) !== String(before.letters)) {
      say("");
      this.#check(wordOf(this.#draft));
    } else if (this.#draft.cursor !== before.cursor) this.#announceCursor();
    this.#paint();
  }

  #announceCursor() {
    const { letters, cursor } = this.#draft;
    if (cursor < letters.length) announce(`${cursor + 1}: ${describeLetter(letters[cursor])}`);
  }

  /**
   * Whether the server says that it does not know a word. A failed check leaves the verdict to the guess.
   * @param {string} word @param {import("../core/api.js").Options} [options]
   */
  async #isUnknown(word, options) {
    // The game goes along because its own word stays a valid guess even if a curator removes it.
    const asked = get(`validate/${encodeURIComponent(word)}`, subjectOf(this.game), options);
    return (await asked.catch(() => null))?.valid === false;
  }

  /** @param {string | null} word */
  async #check(word) {
    this.#unknown = "";
    if (this.game.checked === false) return;
    if (!word || !(await this.#isUnknown(word)) || !this.game || word !== wordOf(this.#draft)) return;
    this.#unknown = word;
    sayUnknown(word);
    this.#paint();
  }

  #submit() {
    if (!this.game || isFinished(this.game)) return;
    const guess = wordOf(this.#draft);
    if (this.busy) sayOnItsWay();
    else if (guess) this.#play(this.game, guess);
    else if (this.#draft.letters.some(Boolean)) this.#refuse({ message: gettext("Fill in every letter.") });
  }

  /** @param {Game} game @param {string} guess */
  async #play(game, guess) {
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    say("");
    this.#paint();
    try {
      const reply = await this.#send(game, guess, signal);
      // A player who saw no reply and typed the word again meant the same guess.
      if (wordOf(this.#nextDraft()) === guess) this.#typedAhead = [];
      // Another tab may have played this row meanwhile; its guess stands.
      playedLog.refresh();
      const saved = playedLog.find(game.id);
      const overtaken = saved && (isFinished(saved) || saved.guesses.length > game.guesses.length);
      await this.#reveal(overtaken ? saved : update(game, outcome(game, guess, reply, now())));
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
    if (signal.aborted) return;
    this.#sending = null;
    this.onMove();
  }

  /** @param {Game} game @param {string} guess @param {AbortSignal} signal */
  async #send(game, guess, signal) {
    const slow = setTimeout(sayOnItsWay, SLOW_MS);
    const onWait = (message) => {
      clearTimeout(slow);
      say(message);
    };
    try {
      // A curator may have accepted the word since it was refused.
      if (guess === this.#unknown && (await this.#isUnknown(guess, { signal, onWait }))) {
        throw new ApiError("", "not_in_word_list");
      }
      return await post("guess", guessRequest(game, guess), { signal, onWait });
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {Game} game */
  async #reveal(game) {
    const row = game.guesses.length - 1;
    say("");
    this.show(game);
    const name = gettext("Row %(number)s", { number: row + 1 });
    const spoken = `${name}: ${describeRow(game.guesses[row], game.feedback[row])}.`;
    const hint = !isFinished(game) && [byId("hint"), byId("no-hint")].find(({ hidden }) => !hidden);
    announce(hint ? `${spoken} ${hint.textContent}` : spoken);
    const unfolded = this.board.animate(row, "unfolding");
    if (isFinished(game)) await unfolded;
    if (isWon(game) && this.game === game) await this.board.animate(row, "solved");
  }

  /** @param {{message?: string, code?: string}} refusal */
  #refuse({ message, code }) {
    this.#unknown = code === "not_in_word_list" ? wordOf(this.#draft) : "";
    if (this.#unknown) sayUnknown(this.#unknown);
    else say(message);
    // Keys pressed meanwhile were for the next row, unless they began by erasing from this one.
    if (this.#typedAhead.length && wordOf(this.#typedAhead[0](this.#draft))) this.#typedAhead = [];
    this.#paint();
    this.board.animate(this.game.guesses.length, "refused");
  }
}
