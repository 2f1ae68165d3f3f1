"""A challenge travels whole in its link, encrypted, so the server stores nothing."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.refusals import NotFound, NotInWordList, RequestRefusal
from wordbank.snapshot import Bank

TOKEN_FORMAT = 1
MAX_CLUE_LENGTH = 80


class Challenge(NamedTuple):
    word: str
    clue: str


class BadChallenge(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_challenge",
            _("This challenge link is incomplete or has been altered. Ask for it to be sent again."),
        )


def make_challenge(bank: Bank, word: str, clue: str = "") -> str:
    if word in bank.blocked and word in bank.guessable:
        raise RequestRefusal("blocked_word", _("That word cannot be used in a challenge."))
    if word not in bank.guessable:
        raise NotInWordList(word)
    payload = json.dumps([TOKEN_FORMAT, bank.code, word, clue], ensure_ascii=False, separators=(",", ":"))
    # Messengers cut a trailing "=" off a link.
    return _cipher(settings.SECRET_KEY).encrypt(payload.encode()).decode().rstrip("=")


def read_challenge(bank: Bank, token: str) -> Challenge:
    padded = token + "=" * (-len(token) % 4)
    try:
        # Base64 decoders skip stray characters and spare bits, which would let an altered link through.
        if urlsafe_b64encode(urlsafe_b64decode(padded)).decode() != padded:
            raise BadChallenge
        token_format, code, word, clue = json.loads(_cipher(settings.SECRET_KEY).decrypt(padded))
    except (InvalidToken, ValueError) as fault:
        raise BadChallenge from fault
    if (token_format, code) != (TOKEN_FORMAT, bank.code):
        raise BadChallenge
    return Challenge(word, clue)


@lru_cache(maxsize=1)
def _cipher(secret: str) -> Fernet:
    return Fernet(
        urlsafe_b64encode(salted_hmac("fivefold.challenge", "", secret, algorithm="sha256").digest())
    )
