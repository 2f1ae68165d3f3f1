"""Why no word fits, and the fewest rows that show it.

A set of rows is a bit mask, and every array here has one entry for each of the 2 ** len(rows) sets. So
twelve rows cost a few passes over 4,096 entries, however they are tangled.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from solver.engine.known import revealed_by
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import MASKS, Bytes, Flags
from solver.engine.rules import GREEN, GREY, YELLOW, Row

MAX_ROWS = 12
ANYWHERE = MASKS - 1  # the mask of all five places, as released

Kind = Literal["impossible_colouring", "contradiction", "unknown_word"]
KINDS: tuple[Kind, ...] = ("impossible_colouring", "contradiction", "unknown_word")


class Conflict(NamedTuple):
    kind: Kind
    rows: tuple[int, ...]


def find_conflict(lexicon: Lexicon, rows: Sequence[Row], alphabet: str) -> Conflict:
    """For rows that no guessable word fits. Of equally few rows, those that end earliest are named."""
    spellable = _spellable(rows, alphabet, lexicon.length)
    if spellable[-1]:
        return Conflict("unknown_word", _fewest(~_listed(lexicon, rows)))
    culprits = _fewest(~spellable)
    return Conflict("impossible_colouring" if len(culprits) == 1 else "contradiction", culprits)


def _fewest(failing: Flags) -> tuple[int, ...]:
    sets = np.flatnonzero(failing)
    smallest = int(sets[np.bitwise_count(sets).argmin()])
    return tuple(row for row in range(smallest.bit_length()) if smallest >> row & 1)


def _listed(lexicon: Lexicon, rows: Sequence[Row]) -> Flags:
    """For each set of rows, whether a guessable word fits it."""
    fitted = np.zeros(len(lexicon.guessable), dtype=np.intp)
    for number, row in enumerate(rows):
        fitted[lexicon.kernel.column(row.guess) == lexicon.coding.patterns[row.feedback]] |= 1 << number
    listed = np.zeros(1 << len(rows), dtype=np.bool_)
    listed[fitted] = True
    for number in range(len(rows)):  # what fits a set also fits it without this row
        halves = listed.reshape(-1, 2, 1 << number)
        halves[:, 0] |= halves[:, 1]
    return listed


def _spellable(rows: Sequence[Row], alphabet: str, length: int) -> Flags:
    """For each set of rows, whether any letters of the alphabet fit it, word or not.

    This is a matching of letters to places, so Hall's theorem decides it: no group of places may be
    short of letters, nor be the only home of more required letters than it has room for.
    """
    tried = set("".join(row.guess for row in rows))
    letters = sorted(tried) + sorted(set(alphabet) - tried)[:1]  # one untried letter stands for them all
    homes = np.full((1, len(letters)), (1 << length) - 1, dtype=np.uint8)
    least, most = np.zeros_like(homes), np.full_like(homes, length)
    spellable = np.ones(1, dtype=np.bool_)
    for row in rows:
        row_homes, row_least, row_most = _limits(row, letters)
        homes = np.concatenate([homes, homes & row_homes])
        least = np.concatenate([least, np.maximum(least, row_least)])
        most = np.concatenate([most, np.minimum(most, row_most)])
        spellable = np.concatenate([spellable, spellable & _has_yellows_first(row)])
    spellable &= (least <= most).all(axis=1)
    for places in range(1 << length):
        spellable &= (most * (homes & places != 0)).sum(axis=1) >= places.bit_count()
        spellable &= (least * (homes | places == places)).sum(axis=1) <= places.bit_count()
    return spellable


def _limits(row: Row, letters: Sequence[str]) -> Bytes:
    """Shaped (3, letters): the mask of places open to each letter, and its least and most copies."""
    tiles, revealed = list(zip(*row, strict=True)), revealed_by(row)
    limits = []
    for letter in letters:
        homes = sum(
            1 << place
            for place, (shown, colour) in enumerate(tiles)
            if (shown == letter) == (colour == GREEN)
        )
        limits.append((homes, revealed[letter], revealed[letter] if (letter, GREY) in tiles else len(tiles)))
    return np.array(limits, dtype=np.uint8).T


def _has_yellows_first(row: Row) -> bool:
    """Yellows are handed out from the left, so none follows a grey copy of its letter."""
    tiles = list(zip(*row, strict=True))
    return not any(
        colour == YELLOW and (letter, GREY) in tiles[:place] for place, (letter, colour) in enumerate(tiles)
    )
