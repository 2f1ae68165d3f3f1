import { edit, emptyDraft, moveCursor, typeLetter, wordOf } from "../board/draft.js";
import { bestMarks, describeLetter, describeRow } from "../board/feedback.js";
import { Keyboard } from "../board/keyboard.js";
import { listenToKeys } from "../board/physical-keys.js";
import { Board } from "../board/tiles.js";
import { get, post } from "../core/api.js";
import { announce, byId } from "../core/dom.js";
import { gettext } from "../core/i18n.js";
import { now } from "../core/today.js";
import { isFinished, isWon, subjectOf } from "../log/games.js";
import { log } from "../log/store.js";
import { update } from "./choose.js";
import { say, sayUnknown } from "./message.js";
import { guessRequest, outcome } from "./moves.js";

/** @typedef {import("../log/games.js").Game} Game */

/** The board and keyboards, playing one game of the log at a time. */
export class Table {
  /** @type {Game | null} */
  game = null;
  /** True from Enter until the reply, and for a last guess until its tiles have unfolded. */
  busy = false;
  #draft = emptyDraft();
  /** Keys pressed before there is a row for them. @type {(() => void)[]} */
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

  /** @param {Game | null} game  Null while the next one is fetched. */
  show(game) {
    if (game?.id !== this.game?.id || game?.guesses.length !== this.game?.guesses.length) {
      this.#draft = emptyDraft();
      this.#unknown = "";
      say("");
    }
    this.game = game;
    this.#paint();
    if (game && !this.busy) this.#catchUp();
  }

  #paint() {
    const { guesses = [], feedback = [], hint } = this.game ?? {};
    const playing = this.game && !isFinished(this.game);
    const rows = guesses.map((letters, row) => ({ letters, feedback: feedback[row] }));
    this.board.paint(playing ? [...rows, this.#draft] : rows);
    this.keyboard.paint(bestMarks(guesses, feedback));
    this.keyboard.disableEnter(wordOf(this.#draft) === this.#unknown);
    byId("hint").hidden = !hint;
    byId("hint-text").textContent = hint ?? "";
  }

  #catchUp() {
    for (const press of this.#typedAhead.splice(0)) press();
  }

  /** @param {(draft: import("../board/draft.js").Draft) => import("../board/draft.js").Draft} change */
  #edit(change) {
    if (this.game && isFinished(this.game)) return;
    if (!this.game || this.busy) {
      this.#typedAhead.push(() => this.#edit(change));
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
   * Only a clear "no" disables Enter: a slow or failed check leaves the verdict to the guess.
   * @param {string | null} word
   */
  async #check(word) {
    if (!word) return;
    // The game goes along because its own word stays a valid guess even if a curator removes it.
    const reply = await get(`validate/${encodeURIComponent(word)}`, subjectOf(this.game)).catch(() => null);
    if (word !== wordOf(this.#draft) || !reply) return;
    this.#unknown = reply.valid ? "" : word;
    if (!reply.valid) sayUnknown(word);
    this.#paint();
  }

  async #submit() {
    if (this.game && isFinished(this.game)) return;
    if (!this.game || this.busy) {
      // A second Enter for the same row is dropped; one that ends a word typed ahead waits its turn.
      if (this.#typedAhead.length) this.#typedAhead.push(() => this.#submit());
      return;
    }
    const guess = wordOf(this.#draft);
    if (!guess) {
      if (this.#draft.letters.some(Boolean)) this.#refuse({ message: gettext("Fill in all five letters.") });
    } else if (guess === this.#unknown) this.#refuse({ code: "not_in_word_list" });
    else await this.#play(this.game, guess);
  }

  /** @param {Game} game @param {string} guess */
  async #play(game, guess) {
    const row = game.guesses.length;
    this.busy = true;
    say("");
    byId("board").ariaBusy = "true";
    try {
      const reply = await post("guess", guessRequest(game, guess));
      // Another tab may have played this row meanwhile; its guess stands.
      log.refresh();
      const overtaken = log.find(game.id)?.guesses.length > row;
      const played = overtaken ? log.find(game.id) : update(game, outcome(game, guess, reply, now()));
      if (this.game?.id === game.id) await this.#reveal(played);
    } catch (error) {
      if (this.game?.id === game.id) this.#refuse(error);
    } finally {
      this.busy = false;
      byId("board").ariaBusy = null;
    }
    this.onMove();
  }

  /** @param {Game} game */
  async #reveal(game) {
    const row = game.guesses.length - 1;
    this.show(game);
    const name = gettext("Row %(number)s", { number: row + 1 });
    const spoken = `${name}: ${describeRow(game.guesses[row], game.feedback[row])}.`;
    announce(game.hint && !isFinished(game) ? `${spoken} ${byId("hint").textContent}` : spoken);
    const unfolded = this.board.animate(row, "unfolding");
    if (isFinished(game)) await unfolded;
    if (isWon(game)) await this.board.animate(row, "solved");
  }

  /** @param {{message?: string, code?: string}} refusal */
  #refuse({ message, code }) {
    if (code === "not_in_word_list") {
      this.#unknown = wordOf(this.#draft) ?? "";
      sayUnknown(this.#unknown);
    } else say(message);
    this.#paint();
    this.board.animate(this.game.guesses.length, "refused");
  }
}
