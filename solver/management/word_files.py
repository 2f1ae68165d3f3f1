"""Lists of words, one a line, in any alphabet and however an editor saved them."""

import re
import unicodedata
from pathlib import Path

from solver.engine.rules import WORD_LENGTH
from wordbank.refusal import Refusal
from wordbank.sheets.decoding import marked_encoding
from wordbank.spelling import Spelling, shown

MAX_FILE_BYTES = 16 << 20
LINE_END = re.compile(r"\r*\n|\r")
INVISIBLE = "\ufeff\u200b"  # a byte-order mark turns up mid-file when lists are joined


def read_words(path: Path, spelling: Spelling) -> list[str]:
    """The file's distinct words, normalised. The first line that is not a word refuses the whole file."""
    words = []
    for number, line in enumerate(LINE_END.split(_read_text(path)), start=1):
        if word := spelling.normalise(line.strip().strip(INVISIBLE)):
            if fault := _fault(word):
                raise Refusal(f"{path}, line {number}: {fault}")
            words.append(word)
    return list(dict.fromkeys(words))


def _fault(word: str) -> str | None:
    for char in word:
        if unicodedata.category(char)[0] not in "LM":  # letters, and the vowel signs of Indic scripts
            name = unicodedata.name(char, f"U+{ord(char):04X}")
            return (
                f"“{shown(word)}” has a character that is not a letter ({name}). Put one word on each line."
            )
    if len(word) != WORD_LENGTH:
        return f"“{shown(word)}” is not five letters long."
    return None


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as fault:
        raise Refusal(f"Cannot read {path}: {fault.strerror}.") from fault
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(f"{path} is too large for a list of words: the limit is {MAX_FILE_BYTES >> 20} MiB.")
    encoding = marked_encoding(content) or "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as fault:
        # With any alphabet allowed, a wrong guess at a legacy encoding would pass for words.
        number = len(LINE_END.split(content[: fault.start].decode(encoding, "replace")))
        raise Refusal(
            f"{path}, line {number}: this is not {encoding.upper()} text. Save it as UTF-8."
        ) from fault
