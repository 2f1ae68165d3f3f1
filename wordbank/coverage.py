"""How much of someone else's word list a bank holds."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wordbank.keys import is_main
from wordbank.refusal import Refusal
from wordbank.sheets.word_lists import read_word_list
from wordbank.snapshot import Bank


@dataclass(frozen=True)
class Coverage:
    """The list's distinct words, and how many of them are guessable and active targets."""

    words: int
    accepted: int
    targets: int


def measure_coverage(bank: Bank, path: Path, encoding: str | None, note: Callable[[str], object]) -> Coverage:
    """Only words that the bank could hold count, so a whole dictionary will do."""
    word_list = read_word_list(path, bank.spelling, encoding=encoding, skip_bad=True, any_size=True)
    for message in word_list.notes:
        note(message)
    if not (words := set(word_list.words)):
        size = "five" if is_main(bank.code) else bank.length
        raise Refusal(f"No line of {path} is a {size}-letter word in the alphabet of {bank.name}.")
    return Coverage(len(words), len(words & bank.guessable), sum(each.word in words for each in bank.active))
