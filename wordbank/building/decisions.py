"""The decision files, which correct what the sources give: `<list>-add.txt` and `<list>-drop.txt`."""

from dataclasses import dataclass
from pathlib import Path

from wordbank.refusal import Refusal
from wordbank.sheets.word_lists import read_word_list
from wordbank.spelling import Spelling

LISTS = ("guessable", "targets", "plurals", "blocked")
FILE_NAMES = [f"{name}-{verdict}.txt" for name in LISTS for verdict in ("add", "drop")]


@dataclass(frozen=True)
class Changes:
    add: frozenset[str]
    drop: frozenset[str]

    def applied_to(self, words: set[str]) -> set[str]:
        return (words | self.add) - self.drop


@dataclass(frozen=True)
class Decisions:
    guessable: Changes
    targets: Changes
    plurals: Changes
    blocked: Changes


def read_decisions(folder: Path, spelling: Spelling) -> Decisions:
    """An absent file decides nothing. A misnamed one is refused, since its decisions would be lost."""
    for path in sorted(folder.glob("*.txt")):
        if path.name not in FILE_NAMES:
            raise Refusal(f"{path} is not a decision file. The names are {', '.join(FILE_NAMES)}.")
    return Decisions(**{name: _changes(folder, name, spelling) for name in LISTS})


def _changes(folder: Path, name: str, spelling: Spelling) -> Changes:
    add, drop = (listed_words(folder / f"{name}-{verdict}.txt", spelling) for verdict in ("add", "drop"))
    if both := add & drop:
        raise Refusal(f"{name}-add.txt and {name}-drop.txt both list {', '.join(sorted(both))}.")
    return Changes(add, drop)


def listed_words(path: Path, spelling: Spelling) -> frozenset[str]:
    """One word a line, and `#` starts a comment. An absent file lists nothing."""
    return frozenset(read_word_list(path, spelling).words if path.exists() else ())
