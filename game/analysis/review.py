"""The review of a finished game."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.utils.translation import gettext as _

from game.analysis.advice_reply import WinChance
from game.analysis.pools import ReviewPool, withholds
from game.feedback import Colours, as_colours
from game.refusals import NotInWordList, RequestRefusal
from solver import results
from solver.engine.judging import Outlook
from solver.engine.review import Turn, review
from solver.engine.rules import MAX_GUESSES, Row
from solver.results.lexicons import lexicon_for
from wordbank.snapshot import Bank

MAX_REMAINING = 30


class Prospects(TypedDict):
    expectedGuesses: Annotated[float, "To finish, this guess included; a lost game counts as ten in all."]
    guaranteed: Annotated[bool, "Played well from here, it surely wins within six."]
    winChance: WinChance


class Alternative(Prospects):
    word: str


class TurnBest(Alternative):
    proven: bool


class ReviewedTurn(Prospects):
    guess: str
    feedback: Colours
    wordsBefore: int
    wordsAfter: Annotated[int, "A win leaves 0."]
    remaining: Annotated[
        list[str], "The words left after it, likeliest first.", {"max_length": MAX_REMAINING}
    ]
    withheld: Annotated[bool, "A blocked word is left too. It is neither named nor counted."]
    isCandidate: Annotated[bool, "The guess was one of the words before."]
    chance: Annotated[float, "That the guess was the answer, from 0 to 1."]
    legal: Annotated[bool, "False if it broke hard mode."]
    listed: Annotated[bool, "False for a word that we lack or never suggest."]
    fellBack: Annotated[bool, "The answer is not a target, so the pool became `weighted`."]
    bits: float
    expectedLeft: float
    best: TurnBest
    bestEveryday: Alternative
    skill: Annotated[int, "From 0 to 99."]
    luck: Annotated[int | None, "From 0 to 99."]


class ReviewReply(TypedDict):
    turns: list[ReviewedTurn]
    pool: Annotated[ReviewPool, "The one that was used."]
    answerListed: Annotated[bool, "If not, it is counted among the words left, but no figure allows for it."]
    skill: Annotated[int | None, "The mean of the turns after the first."]
    luck: Annotated[int | None, "The mean of the turns that have one."]


def listed_answer(bank: Bank, word: str) -> str:
    """The answer of a game played elsewhere. A word that was once a target still counts as listed."""
    if word not in bank.guessable and word not in bank.hints:
        raise NotInWordList(word)
    return word


def review_game(
    bank: Bank, answer: str, guesses: Sequence[str], *, hard: bool = False, pool: ReviewPool = "answers"
) -> ReviewReply:
    if answer in guesses[:-1]:
        raise RequestRefusal("game_already_won", _("The guesses go on after the answer was found."))
    if answer not in guesses and len(guesses) < MAX_GUESSES:
        raise RequestRefusal(
            "unfinished_game", _("Only a finished game can be reviewed: a win, or six guesses.")
        )
    opener = results.best_opener(bank, hard=hard)
    judged = review(lexicon_for(bank), answer, guesses, hard=hard, opener=opener, weighted=pool == "weighted")
    rows = [turn.row for turn in judged.turns]
    return {
        "turns": [
            _turn(bank, answer, rows[:count], turn) for count, turn in enumerate(judged.turns, start=1)
        ],
        "pool": "weighted" if judged.turns[0].fell_back else pool,
        "answerListed": answer in bank.playable,
        "skill": judged.skill,
        "luck": judged.luck,
    }


def _turn(bank: Bank, answer: str, rows: Sequence[Row], turn: Turn) -> ReviewedTurn:
    assert turn.verdict
    played, best, everyday = turn.verdict
    return {
        "guess": turn.row.guess,
        "feedback": as_colours(turn.row.feedback),
        "wordsBefore": turn.words_before,
        "wordsAfter": turn.words_after,
        "remaining": list(turn.remaining[:MAX_REMAINING]),
        "withheld": withholds(bank, rows, apart_from=[answer]),
        "isCandidate": turn.is_candidate,
        "chance": turn.chance,
        "legal": turn.legal,
        "listed": turn.row.guess in bank.playable,
        "fellBack": turn.fell_back,
        "bits": turn.bits,
        "expectedLeft": turn.expected_left,
        **_prospects(played),
        "best": {"word": best.word, **_prospects(best), "proven": best.proven},
        "bestEveryday": {"word": everyday.word, **_prospects(everyday)},
        "skill": turn.skill,
        "luck": turn.luck,
    }


def _prospects(outlook: Outlook) -> Prospects:
    return {
        "expectedGuesses": float(outlook.mean),
        "guaranteed": outlook.guaranteed,
        "winChance": outlook.win_chance,
    }
