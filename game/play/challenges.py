"""A challenge is a set of words that travels whole in its link, encrypted, so the server stores nothing."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.refusals import NotFound, NotInWordList, RequestRefusal
from wordbank.snapshot import Bank

# One word is JSON that starts with its format. A set is its format as a byte, then deflated JSON.
TOKEN_FORMAT = 1
SET_FORMAT = b"\x02"
MAX_SET_BYTES = 32 * 1024
_NO_HEADER = -zlib.MAX_WBITS


class Challenge(NamedTuple):
    word: str
    clue: str


class ChallengeSet(NamedTuple):
    title: str
    words: list[Challenge]


class BadChallenge(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_challenge",
            _("This challenge link is incomplete or has been altered. Ask for it to be sent again."),
        )


class BlockedWord(RequestRefusal):
    def __init__(self) -> None:
        super().__init__("blocked_word", _("That word cannot be used in a challenge."))


def make_challenge(bank: Bank, word: str, clue: str = "") -> str:
    """The token of one listed word."""
    if word in bank.blocked and word in bank.guessable:
        raise BlockedWord
    if word not in bank.guessable:
        raise NotInWordList(word)
    return _seal(_json(TOKEN_FORMAT, bank.language, word, clue))


def set_token(language: str, challenges: ChallengeSet) -> str:
    words, clues = zip(*challenges.words, strict=True)
    packed = zlib.compress(_json(language, challenges.title, " ".join(words), clues), 9, _NO_HEADER)
    return _seal(SET_FORMAT + packed)


def read_set(language: str, token: str) -> ChallengeSet:
    """A token of either format."""
    try:
        code, challenges = _unpack(_unseal(token))
    except (InvalidToken, ValueError, zlib.error) as fault:
        raise BadChallenge from fault
    if code != language:
        raise BadChallenge
    return challenges


def read_challenge(bank: Bank, token: str, index: int = 0) -> Challenge:
    words = read_set(bank.language, token).words
    if not 0 <= index < len(words):
        raise NotFound("unknown_word_id", _("The challenge has no word with that index."))
    return words[index]


def _unpack(payload: bytes) -> tuple[str, ChallengeSet]:
    if payload.startswith(SET_FORMAT):
        unpacked = zlib.decompressobj(_NO_HEADER).decompress(payload[1:], MAX_SET_BYTES)
        code, title, words, clues = json.loads(unpacked)
        return code, ChallengeSet(title, list(map(Challenge, words.split(), clues)))
    token_format, code, word, clue = json.loads(payload)
    if token_format != TOKEN_FORMAT:
        raise BadChallenge
    return code, ChallengeSet("", [Challenge(word, clue)])


def _json(*parts: object) -> bytes:
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()


def _seal(payload: bytes) -> str:
    # Messengers cut a trailing "=" off a link.
    return _cipher(settings.SECRET_KEY).encrypt(payload).decode().rstrip("=")


def _unseal(token: str) -> bytes:
    padded = token + "=" * (-len(token) % 4)
    # Base64 decoders skip stray characters and spare bits, which would let an altered link through.
    if urlsafe_b64encode(urlsafe_b64decode(padded)).decode() != padded:
        raise BadChallenge
    return _cipher(settings.SECRET_KEY).decrypt(padded)


@lru_cache(maxsize=1)
def _cipher(secret: str) -> Fernet:
    return Fernet(
        urlsafe_b64encode(salted_hmac("fivefold.challenge", "", secret, algorithm="sha256").digest())
    )
