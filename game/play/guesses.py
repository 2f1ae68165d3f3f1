"""Judging a guess. Everything about the game arrives with the request."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.feedback import Colours, as_colours
from game.play.answers import Answer
from game.refusals import NotInWordList, RequestRefusal
from solver.engine.replays import Replay
from solver.engine.rules import MAX_GUESSES, Breach, Row, feedback, hard_mode_breach, is_win
from solver.results import word_results
from solver.results.store import OPTIMAL
from solver.warming.triggers import prewarm
from wordbank.spelling import Spelling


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
    meaning: NotRequired[Annotated[str | None, "The word's hint."]]
    difficulty: NotRequired[float | None]
    harderThan: NotRequired[Annotated[float | None, "A share of the targets."]]
    replays: NotRequired[list[SolversGame]]


class GuessReply(Ending):
    feedback: Colours
    status: Literal["playing", "won", "lost"]
    hint: NotRequired[Annotated[str | None, "Only on a failed fifth try."]]


def judge_guess(
    answer: Answer, guess: str, try_no: int, hard_history: Sequence[str] | None = None
) -> GuessReply:
    """The reply to a guess. `hard_history` holds the earlier guesses in hard mode, and is otherwise None."""
    if not answer.accepts(guess):
        raise NotInWordList(guess)
    rows = [Row(earlier, feedback(earlier, answer.word)) for earlier in hard_history or ()]
    if rows and (breach := hard_mode_breach(guess, rows)):
        raise RequestRefusal("hard_mode", _explain(breach, answer.spelling))

    colours = feedback(guess, answer.word)
    reply = GuessReply(feedback=as_colours(colours), status="playing")
    if is_win(colours) or try_no == MAX_GUESSES:
        reply["status"] = "won" if is_win(colours) else "lost"
        return {**reply, **_ending(answer, hard=hard_history is not None)}
    if try_no == MAX_GUESSES - 1:
        reply["hint"] = answer.hint or None
    return reply


def _ending(answer: Answer, *, hard: bool) -> Ending:
    """The word, what it means, how hard it was, and the solvers' games."""
    word, bank, meaning = answer.word, answer.bank, answer.hint or None
    if bank is None or (results := word_results(bank, word, hard=hard)) is None:
        return {"word": word, "meaning": meaning, "difficulty": None, "harderThan": None, "replays": []}
    if results.replays[-1].solver != OPTIMAL:
        prewarm(bank, word)
    return {
        "word": word,
        "meaning": meaning,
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


def _explain(breach: Breach, spelling: Spelling) -> str:
    facts = {"letter": spelling.capitals(breach.letter), "count": breach.count}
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
