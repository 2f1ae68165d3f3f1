"""The rows that cannot be loaded, summed up by cause."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.spelling import Spelling

# Up to so many bad rows are named one by one. Of more, each cause gets a count and a few examples.
NAMED_IN_FULL = 30
EXAMPLES = 3
LENGTH, ALPHABET = "length", "alphabet"


class BadRows(Refusal):
    """A refusal whose reasons may be a summary of `rows`. If `skippable`, the file has good rows too."""

    def __init__(self, *reasons: str, rows: list[str], skippable: bool = True) -> None:
        super().__init__(*reasons)
        self.rows, self.skippable = rows, skippable


def is_skippable(refusal: Refusal | None) -> bool:
    return isinstance(refusal, BadRows) and refusal.skippable


@dataclass
class Faults:
    by_cause: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    unnamed: int = 0  # further rows whose words are too long

    def __len__(self) -> int:
        return sum(map(len, self.by_cause.values())) + self.unnamed

    def add(self, *faults: str) -> None:
        """Each begins with its place. Those that differ only in what they quote have one cause."""
        for fault in faults:
            self.by_cause[re.sub(r"“.*?”|«.*?»|\d+", "", fault)].append(fault)

    def add_misspelling(self, where: str, word: str, spelling: Spelling) -> None:
        cause = LENGTH if set(word) <= set(spelling.alphabet) else ALPHABET
        self.by_cause[cause].append(f"{where}: {spelling.fault(word)}")

    def in_order(self) -> list[str]:
        return sorted((fault for faults in self.by_cause.values() for fault in faults), key=_place)

    def reasons(self) -> list[str]:
        return self.in_order() if len(self) <= NAMED_IN_FULL else self.summary()

    def summary(self) -> list[str]:
        """A line for each cause, commonest first, or for each row if there are few."""
        counts = {cause: len(faults) for cause, faults in self.by_cause.items()}
        if self.unnamed:
            counts[LENGTH] = counts.get(LENGTH, 0) + self.unnamed
        labels = {
            LENGTH: _("Rows with a word of the wrong length: %(count)s."),
            ALPHABET: _("Rows with a character that is not in the alphabet: %(count)s."),
        }
        lines = []
        for cause in sorted(counts, key=lambda cause: -counts[cause])[:NAMED_IN_FULL]:
            label = labels.get(cause, _("Rows with this fault: %(count)s."))
            faults = sorted(self.by_cause[cause], key=_place)
            examples = faults if len(self) <= NAMED_IN_FULL else faults[:EXAMPLES]
            more = ["…"] if len(examples) < counts[cause] else []
            lines.append(" ".join([label % {"count": _counted(counts[cause])}, *examples, *more]))
        return lines

    def refusal(self) -> BadRows:
        return BadRows(*self.reasons(), rows=self.in_order())

    def skipped(self) -> list[str]:
        """What to say once the other rows are loaded."""
        total = _("Bad rows skipped: %(count)s.") % {"count": _counted(len(self))}
        return [total, *self.summary()] if self else []


def _counted(number: int) -> str:
    return number_format(number, force_grouping=True)


def place_of(fault: str) -> str:
    return fault.partition(": ")[0]


def _place(fault: str) -> tuple[str, int]:
    """Sorts faults as the file has them."""
    place = re.match(r"(.*?)(\d+)\]?$", place_of(fault))
    return (place[1], int(place[2])) if place else ("", 0)
