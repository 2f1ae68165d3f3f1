"""How much of someone else's word list a bank holds."""

from dataclasses import dataclass
from pathlib import Path

from wordbank.refusal import Refusal
from wordbank.snapshot import Bank


@dataclass(frozen=True)
class Coverage:
    """The list's distinct words, and how many of them are guessable and active targets."""

    words: int
    accepted: int
    targets: int


def measure_coverage(bank: Bank, word_list: Path) -> Coverage:
    """Only lines that are five letters of the bank's alphabet count, so a whole dictionary will do."""
    try:
        lines = word_list.read_text(encoding="utf-8-sig").splitlines()
    except OSError as fault:
        raise Refusal(f"Cannot read {word_list}: {fault.strerror}.") from fault
    except UnicodeDecodeError as fault:
        raise Refusal(f"{word_list} is not UTF-8 text.") from fault
    words = set(filter(bank.spelling.spells, map(bank.spelling.normalise, lines)))
    if not words:
        raise Refusal(f"No line of {word_list} is a five-letter word in the alphabet of {bank.name}.")
    return Coverage(len(words), len(words & bank.guessable), sum(each.word in words for each in bank.active))
