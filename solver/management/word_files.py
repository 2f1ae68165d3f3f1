"""Word files for the engine, which takes words in any alphabet."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from solver.engine.rules import LENGTHS, WORD_LENGTH
from wordbank.refusal import Refusal
from wordbank.sheets.word_lists import WordList, read_word_list
from wordbank.spelling import Spelling, shown


def read_words(
    path: Path,
    spelling: Spelling,
    *,
    answers: bool = False,
    encoding: str | None = None,
    skip_bad: bool = False,
) -> WordList:
    fault = partial(_fault, length=spelling.length)
    return read_word_list(path, spelling, fault=fault, answers=answers, encoding=encoding, skip_bad=skip_bad)


def usual_length(path: Path, spelling: Spelling, encoding: str | None) -> int:
    """That of over half the file's words, else five. A pipe cannot be read twice, so it has five too."""
    if not path.is_file():
        return WORD_LENGTH
    longest = replace(spelling, length=max(LENGTHS))
    try:
        words = read_word_list(path, longest, fault=_letter_fault, encoding=encoding, skip_bad=True).words
    except Refusal:
        return WORD_LENGTH  # the real reading names the cause
    counts = Counter(map(len, words))
    return next((length for length in LENGTHS if 2 * counts[length] > len(words)), WORD_LENGTH)


def _fault(word: str, length: int) -> str | None:
    if (fault := _letter_fault(word)) or len(word) == length:
        return fault
    return f"“{shown(word)}” is not {'five' if length == WORD_LENGTH else length} letters long."


def _letter_fault(word: str) -> str | None:
    for char in word:
        if unicodedata.category(char)[0] not in "LM":  # letters, and the vowel signs of Indic scripts
            name = unicodedata.name(char, f"U+{ord(char):04X}")
            return (
                f"“{shown(word)}” has a character that is not a letter ({name}). Put one word on each line."
            )
    return None
