"""What the rows say about each letter. This is for showing; candidates are found by the feedback rule."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solver.engine.rules import GREEN, GREY, WORD_LENGTH, Row


class Known(NamedTuple):
    correct: list[str | None]  # the green letter of each place
    present: dict[str, list[int]]  # for a letter of the answer, the places where it was yellow or grey
    absent: list[str]
    min_counts: dict[str, int]
    exact_counts: dict[str, int]  # for a letter of the answer that was also shown grey


def known_from(rows: Sequence[Row], length: int = WORD_LENGTH) -> Known:
    """Where rows contradict each other, the later green and the higher count are shown."""
    correct: list[str | None] = [None] * length
    ruled_out: defaultdict[str, set[int]] = defaultdict(set)
    revealed: Counter[str] = Counter()
    greyed: set[str] = set()
    for row in rows:
        revealed |= revealed_by(row)
        for place, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour == GREEN:
                correct[place] = letter
            else:
                ruled_out[letter].add(place)
            if colour == GREY:
                greyed.add(letter)
    min_counts = dict(sorted(revealed.items()))
    return Known(
        correct=correct,
        present={letter: sorted(ruled_out[letter]) for letter in min_counts if letter in ruled_out},
        absent=sorted(greyed - revealed.keys()),
        min_counts=min_counts,
        exact_counts={letter: count for letter, count in min_counts.items() if letter in greyed},
    )


def revealed_by(row: Row) -> Counter[str]:
    """How many copies of each letter the row shows green or yellow."""
    return Counter(letter for letter, colour in zip(*row, strict=True) if colour != GREY)
