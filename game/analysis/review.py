"""The review of a finished game."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from game.refusals import NotInWordList, RequestRefusal
from solver import results
from solver.engine.review import Turn, review
from solver.engine.rules import MAX_GUESSES
from solver.results.lexicons import lexicon_for
from wordbank.snapshot import Bank


def listed_answer(bank: Bank, word: str) -> str:
    """The answer of a game played elsewhere. A word that was once a target still counts as listed."""
    if word not in bank.guessable and word not in bank.hints:
        raise NotInWordList(word)
    return word


def review_game(bank: Bank, answer: str, guesses: Sequence[str], *, hard: bool = False) -> dict[str, Any]:
    if answer in guesses[:-1]:
        raise RequestRefusal("game_already_won", _("The guesses go on after the answer was found."))
    if answer not in guesses and len(guesses) < MAX_GUESSES:
        raise RequestRefusal(
            "unfinished_game", _("Only a finished game can be reviewed: a win, or six guesses.")
        )
    opener = results.best_opener(bank, hard=hard)
    judged = review(lexicon_for(bank), answer, guesses, hard=hard, opener=opener)
    return {"turns": list(map(_turn, judged.turns)), "skill": judged.skill, "luck": judged.luck}


def _turn(turn: Turn) -> dict[str, Any]:
    return {
        "guess": turn.row.guess,
        "feedback": list(turn.row.feedback),
        "wordsBefore": turn.words_before,
        "wordsAfter": turn.words_after,
        "isCandidate": turn.is_candidate,
        "fellBack": turn.fell_back,
        "bits": turn.bits,
        "expectedLeft": turn.expected_left,
        "expectedGuesses": turn.played.total / turn.words_before,
        "best": {
            "word": turn.best.word,
            "expectedGuesses": turn.best.total / turn.words_before,
            "proven": turn.best.proven,
        },
        "skill": turn.skill,
        "luck": turn.luck,
    }
