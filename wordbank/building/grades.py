"""How likely a word that is no target is to be set as an answer, and whether people know it."""

from dataclasses import dataclass
from enum import Enum
from itertools import combinations
from pathlib import Path

from wordbank.building.decisions import listed_words
from wordbank.refusal import Refusal
from wordbank.spelling import Spelling

CRUDE_FILE = "crude.txt"


class Grade(Enum):
    """A weight beside a target's 1, and whether the word is everyday. docs/word-banks.md describes each."""

    LIKELY = 0.7, True
    KNOWN = 0.3, True
    BOOKISH = 0.3, False
    UNLIKELY = 0.06, True
    HALF_KNOWN = 0.06, False
    PAST = 0.01, True
    INFLECTED = 0.003, True
    RARE = 0.002, False
    OBSCURE = 0.0003, False

    def __init__(self, weight: float, everyday: bool) -> None:
        self.weight = weight
        self.everyday = everyday

    @property
    def file_name(self) -> str:
        return f"{self.name.lower().replace('_', '-')}.txt"


@dataclass(frozen=True)
class GradeDecisions:
    """`grades` overrule the sources'. A `crude` word keeps its weight, but is never everyday."""

    grades: dict[str, Grade]
    crude: frozenset[str]


def read_grade_decisions(folder: Path, spelling: Spelling) -> GradeDecisions:
    """A file a grade. A misnamed file is refused, and so is a word with two grades."""
    names = [*(grade.file_name for grade in Grade), CRUDE_FILE]
    for path in sorted(folder.glob("*.txt")):
        if path.name not in names:
            raise Refusal(f"{path} is not a file of grades. The names are {', '.join(names)}.")
    listed = {grade: listed_words(folder / grade.file_name, spelling) for grade in Grade}
    for one, other in combinations(Grade, 2):
        if both := listed[one] & listed[other]:
            raise Refusal(f"{one.file_name} and {other.file_name} both list {', '.join(sorted(both))}.")
    return GradeDecisions(
        grades={word: grade for grade, words in listed.items() for word in words},
        crude=listed_words(folder / CRUDE_FILE, spelling),
    )
