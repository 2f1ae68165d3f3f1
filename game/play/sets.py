"""Which words may go into a set, and what its maker and its player are told of them."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, TypedDict

from django.conf import settings
from django.utils.translation import gettext as _

from game.play.challenges import BlockedWord, Challenge, ChallengeSet
from game.refusals import Fault, RequestRefusal
from game.web.banks import offered_bank
from wordbank.arrivals import offered_keys
from wordbank.first_run import shipped_files
from wordbank.keys import bank_key, split_key
from wordbank.snapshot import Bank
from wordbank.spelling import is_plain_text, shown

MAX_WORDS = 25
SET_LENGTHS = range(3, 12)
MAX_CLUE_LENGTH = 80
MAX_TITLE_LENGTH = 80


class SetWord(TypedDict):
    length: int
    clue: str
    checked: Annotated[bool, "There is a bank of this length: guesses are checked, and there is a review."]


class SetReply(TypedDict):
    clue: Annotated[str, "The first word's."]
    title: str
    words: list[SetWord]


class MadeWord(SetWord):
    listed: Annotated[bool, "It is in that bank. A word that is not may be a typo."]
    hasHint: bool


def describe_set(language: str, challenges: ChallengeSet) -> SetReply:
    words = [_describe(language, challenge) for challenge in challenges.words]
    return {"clue": words[0]["clue"], "title": challenges.title, "words": words}


def describe_to_maker(language: str, challenge: Challenge) -> MadeWord:
    bank = bank_of_word(language, challenge.word)
    return {
        **_describe(language, challenge),
        "listed": bank is not None and challenge.word in bank.guessable,
        "hasHint": bool(bank and bank.hints.get(challenge.word)),
    }


def bank_of_word(language: str, word: str) -> Bank | None:
    return offered_bank(bank_key(language, len(word)))


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def checked_words(bank: Bank, typed: Sequence[Challenge]) -> list[Challenge]:
    """Normalised by the spelling of the bank's language. A refusal names every bad one."""
    words = [Challenge(bank.spelling.normalise(word), one_line(clue)) for word, clue in typed]
    refusals = {index: refusal for index, word in enumerate(words) if (refusal := _refusal(bank, word))}
    if refusals:
        faults = [Fault(index=index, error=str(refusal)) for index, refusal in refusals.items()]
        sentences = [
            _("Word %(number)d: %(fault)s") % {"number": index + 1, "fault": refusal}
            for index, refusal in refusals.items()
        ]
        raise RequestRefusal(refusals[min(refusals)].code, " ".join(sentences), faults)
    return words


def _describe(language: str, challenge: Challenge) -> SetWord:
    length = len(challenge.word)
    return {"length": length, "clue": challenge.clue, "checked": bank_key(language, length) in offered_keys()}


def _refusal(bank: Bank, challenge: Challenge) -> RequestRefusal | None:
    word, clue = challenge
    if fault := replace(bank.spelling, length=len(word)).fault(word):
        return RequestRefusal("invalid_word", fault)
    if len(word) not in SET_LENGTHS:
        facts = {"word": shown(word), "least": min(SET_LENGTHS), "most": max(SET_LENGTHS)}
        return RequestRefusal(
            "invalid_word", _("“%(word)s” must have %(least)d to %(most)d letters.") % facts
        )
    if _is_blocked(bank.language, word):
        return BlockedWord()
    if len(clue) > MAX_CLUE_LENGTH:
        message = _("The clue is longer than %(most)d characters.") % {"most": MAX_CLUE_LENGTH}
        return RequestRefusal("invalid_request", message)
    if not is_plain_text(clue):
        return RequestRefusal("invalid_request", _("A clue cannot hold control characters."))
    return None


def _is_blocked(language: str, word: str) -> bool:
    """A bank speaks for the words that it lists, and the shipped lists for the rest."""
    bank = bank_of_word(language, word)
    return word in (bank.blocked if bank and word in bank.guessable else _shipped_blocked(language))


@cache
def _shipped_blocked(language: str) -> frozenset[str]:
    path = settings.SHIPPED_BANKS_DIR / f"blocked-{language}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    words = {word for line in lines for word in line.partition("#")[0].split()}
    # A site may have been told not to load a bank.
    for key, bank_path in shipped_files().items():
        if split_key(key)[0] == language:
            words.update(json.loads(bank_path.read_bytes())["blocked"])
    return frozenset(words)
