"""The word of a game, and the words that may be guessed at it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.db import Error
from django.utils.translation import gettext as _

from game.play.challenges import read_challenge
from game.play.sets import bank_of_word
from game.refusals import NotFound
from game.web import lines
from wordbank import snapshot
from wordbank.snapshot import Bank
from wordbank.spelling import Spelling


class Answer(NamedTuple):
    word: str
    hint: str
    spelling: Spelling  # at the word's length
    bank: Bank | None  # a challenge's word may have a length that no bank has

    def accepts(self, guess: str) -> bool:
        return guess == self.word or (
            guess in self.bank.guessable if self.bank else self.spelling.spells(guess)
        )


def find_answer(bank: Bank, *, word_id: int | None = None, challenge: str = "", index: int = 0) -> Answer:
    """The word behind an id or, without one, behind a challenge token."""
    if word_id is None:
        word = read_challenge(bank, challenge, index).word
        if own := bank_of_word(bank.language, word):
            return Answer(word, own.hints.get(word, ""), own.spelling, own)
        return Answer(word, "", replace(bank.spelling, length=len(word)), None)
    if word_id >= len(bank.targets):
        # Another process may have handed out a target that this one has not heard of yet.
        with suppress(Error), lines.catching_up:
            bank = snapshot.refresh()[bank.code]
    if not 0 <= word_id < len(bank.targets):
        raise NotFound("unknown_word_id", _("There is no word with that id."))
    target = bank.targets[word_id]
    return Answer(target.word, target.hint, bank.spelling, bank)
