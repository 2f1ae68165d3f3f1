"""Judging a guess. Everything about the game arrives with the request."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from django.db import Error
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.feedback import Colours, as_colours
from game.play.challenges import read_challenge
from game.refusals import NotFound, NotInWordList, RequestRefusal
from game.web import lines
from solver.engine.replays import Replay
from solver.engine.rules import MAX_GUESSES, WIN, Breach, Row, feedback, hard_mode_breach
from solver.results import word_results
from solver.results.store import OPTIMAL
from solver.warming.triggers import prewarm
from wordbank import snapshot
from wordbank.snapshot import Bank


class Answer(NamedTuple):
    word: str
    hint: str


class ReplayStep(TypedDict):
    guess: str
    feedback: Colours
    wordsLeft: int


class SolversGame(TypedDict):
    solver: str
    solved: bool
    steps: list[ReplayStep]


class Ending(TypedDict):
    word: NotRequired[Annotated[str, "This and the rest come once the game is over."]]
    difficulty: NotRequired[float | None]
    harderThan: NotRequired[Annotated[float | None, "A share of the targets."]]
    replays: NotRequired[list[SolversGame]]


class GuessReply(Ending):
    feedback: Colours
    status: Literal["playing", "won", "lost"]
    hint: NotRequired[Annotated[str | None, "Only on a failed fifth try."]]


def find_answer(bank: Bank, *, word_id: int | None = None, challenge: str = "") -> Answer:
    """The word behind an id or, without one, behind a challenge token."""
    if word_id is None:
        word = read_challenge(bank, challenge).word
        return Answer(word, bank.hints.get(word, ""))
    if word_id >= len(bank.targets):
        # Another process may have handed out a target that this one has not heard of yet.
        with suppress(Error), lines.catching_up:
            bank = snapshot.refresh()[bank.code]
    if not 0 <= word_id < len(bank.targets):
        raise NotFound("unknown_word_id", _("There is no word with that id."))
    target = bank.targets[word_id]
    return Answer(target.word, target.hint)


def judge_guess(
    bank: Bank, answer: Answer, guess: str, try_no: int, hard_history: Sequence[str] | None = None
) -> GuessReply:
    """The reply to a guess. `hard_history` holds the earlier guesses in hard mode, and is otherwise None."""
    if guess not in bank.guessable and guess != answer.word:
        raise NotInWordList(guess)
    rows = [Row(earlier, feedback(earlier, answer.word)) for earlier in hard_history or ()]
    if rows and (breach := hard_mode_breach(guess, rows)):
        raise RequestRefusal("hard_mode", _explain(breach))

    colours = feedback(guess, answer.word)
    reply = GuessReply(feedback=as_colours(colours), status="playing")
    if colours == WIN or try_no == MAX_GUESSES:
        reply["status"] = "won" if colours == WIN else "lost"
        return {**reply, **_ending(bank, answer.word, hard=hard_history is not None)}
    if try_no == MAX_GUESSES - 1:
        reply["hint"] = answer.hint or None
    return reply


def _ending(bank: Bank, word: str, *, hard: bool) -> Ending:
    """The word, how hard it was, and the solvers' games."""
    results = word_results(bank, word, hard=hard)
    if results is None:
        return {"word": word, "difficulty": None, "harderThan": None, "replays": []}
    if results.replays[-1].solver != OPTIMAL:
        prewarm(bank, word)
    return {
        "word": word,
        "difficulty": results.difficulty,
        "harderThan": results.harder_than,
        "replays": list(map(_describe, results.replays)),
    }


def _describe(replay: Replay) -> SolversGame:
    steps = [
        ReplayStep(guess=guess, feedback=as_colours(colours), wordsLeft=words_left)
        for guess, colours, words_left in replay.steps
    ]
    return {"solver": replay.solver, "solved": replay.solved, "steps": steps}


def _explain(breach: Breach) -> str:
    facts = {"letter": breach.letter.upper(), "count": breach.count}
    if breach.place is not None:
        return _("Hard mode: %(letter)s must stay in place %(place)d.") % (
            facts | {"place": breach.place + 1}
        )
    if breach.count == 1:
        return _("Hard mode: the guess must contain %(letter)s.") % facts
    return (
        ngettext(
            "Hard mode: the guess must contain %(letter)s at least %(count)d time.",
            "Hard mode: the guess must contain %(letter)s at least %(count)d times.",
            breach.count,
        )
        % facts
    )
