"""A bank's key: its language's code for five letters, else such as `en-6`. It needs no settings."""

from wordbank.spelling import LENGTHS, WORD_LENGTH

LONGEST_WORD = max(LENGTHS)
LONGEST_KEY = len("xxx-8")
_SUFFIXES = {str(length): length for length in LENGTHS if length != WORD_LENGTH}


def bank_key(code: str, length: int | None = None) -> str:
    return code if length in (None, WORD_LENGTH) else f"{code}-{length}"


def split_key(key: str) -> tuple[str, int]:
    """The language's code and the length. What is not a key of another length is taken for a code."""
    code, _dash, suffix = key.rpartition("-")
    return (code, _SUFFIXES[suffix]) if code and suffix in _SUFFIXES else (key, WORD_LENGTH)


def named_length(key: str) -> int | None:
    """None for a language's code, which leaves the length open."""
    return None if is_main(key) else split_key(key)[1]


def keys_of_language(code: str) -> list[str]:
    """The key of every bank that the language may have."""
    return [bank_key(code, length) for length in LENGTHS]


def is_main(key: str) -> bool:
    """Whether it is a five-letter bank, which its language's code names alone."""
    return split_key(key)[1] == WORD_LENGTH
