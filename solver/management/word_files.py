"""Word files for the engine, which takes words in any alphabet."""

import unicodedata
from pathlib import Path

from solver.engine.rules import WORD_LENGTH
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
    return read_word_list(path, spelling, fault=_fault, answers=answers, encoding=encoding, skip_bad=skip_bad)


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
