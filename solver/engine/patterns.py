"""Feedback as one byte, for many pairs of words at once.

A letter's share of a pattern depends only on the places it holds in the guess and in the answer: two
5-bit masks. So a 32 x 32 table covers every case of repeated letters, and the patterns that one answer
gives to all guesses are the sum of five ready rows of bytes.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solver.engine.rules import GREEN, GREY, WORD_LENGTH, YELLOW, Demand, feedback

Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

# A pattern is its feedback read in base 3, first letter first.
FEEDBACKS = tuple("".join(colours) for colours in product((GREY, YELLOW, GREEN), repeat=WORD_LENGTH))
PATTERNS = {colours: pattern for pattern, colours in enumerate(FEEDBACKS)}

EVERY = slice(None)
MASKS = 1 << WORD_LENGTH
CHUNK_BYTES = 1 << 18  # two arrays of this size fit a core's own cache


def _word_with_a_at(mask: int, filler: str) -> str:
    return "".join("a" if mask >> place & 1 else filler for place in range(WORD_LENGTH))


# SHARE[places in the guess, places in the answer], derived from the rule itself.
SHARE: Bytes = np.array(
    [
        [
            PATTERNS[feedback(_word_with_a_at(guess, "b"), _word_with_a_at(answer, "c"))]
            for answer in range(MASKS)
        ]
        for guess in range(MASKS)
    ],
    dtype=np.uint8,
)


def _number(values: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """The distinct values, and each value's place among them: `np.unique` for small numbers, with no sort."""
    present = np.bincount(values.ravel()) > 0
    return np.flatnonzero(present), (np.cumsum(present) - 1).take(values)


def numbered_letters(words: Sequence[str]) -> tuple[list[str], Indices]:
    """The distinct letters, and each word's as numbers among them, shaped (places, words)."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4").reshape(-1, WORD_LENGTH)
    alphabet, letters = _number(codes.T)
    return list(map(chr, alphabet)), letters


class Kernel:
    """Patterns among a fixed list of words, each named by its index in that list."""

    def __init__(self, words: Sequence[str]) -> None:
        alphabet, letters = numbered_letters(words)
        every_word = np.arange(len(words))

        # places[letter, word] is the mask of the places where the word has that letter.
        places = np.zeros((len(alphabet), len(words)), dtype=np.uint8)
        cells = letters * len(words) + every_word
        for place in range(WORD_LENGTH):
            places.ravel()[cells[place]] |= 1 << place
        self._places = dict(zip(alphabet, places, strict=True))
        self._nowhere = np.zeros(len(words), dtype=np.uint8)

        # A word is five (letter, mask) parts. A repeated letter counts once; its other parts are empty.
        masks = places.take(cells)
        earlier_places = (1 << np.arange(WORD_LENGTH, dtype=np.uint8)[:, None]) - 1
        parts, self._parts = _number((letters * MASKS + masks) * (masks & earlier_places == 0))

        # shares[part, guess] is what that part of an answer adds to the pattern of that guess.
        self._shares = np.empty((len(parts), len(words)), dtype=np.uint8)
        for letter, in_guesses in enumerate(places):
            its_parts = parts // MASKS == letter
            self._shares[its_parts] = SHARE[:, parts[its_parts] % MASKS].take(in_guesses, axis=0).T

    def matrix(self, answers: Indices, guesses: Indices | slice = EVERY) -> Bytes:
        """The patterns, shaped (answers, guesses): a contiguous row per answer."""
        parts = self._parts.take(answers, axis=1)
        if not isinstance(guesses, slice) and parts.size < len(self._shares):
            # So few answers that picking out their shares beats copying every part's.
            return np.asarray(self._shares[parts[:, :, None], guesses].sum(axis=0, dtype=np.uint8))
        shares = np.ascontiguousarray(self._shares[:, guesses])
        patterns = np.empty((len(answers), shares.shape[1]), dtype=np.uint8)
        step = CHUNK_BYTES // (shares.shape[1] + 1) + 1
        for start in range(0, len(answers), step):
            chunk, (first, *others) = patterns[start : start + step], parts[:, start : start + step]
            shares.take(first, axis=0, out=chunk, mode="clip")  # the default mode writes through a copy
            for part in others:
                chunk += shares.take(part, axis=0)
        return patterns

    def column(self, guess: str, answers: Indices | slice = EVERY) -> Bytes:
        """The pattern that each answer gives to one guess, which need not be in the list."""
        patterns = np.zeros_like(self._nowhere[answers])
        for letter in set(guess) & self._places.keys():
            mask = sum(1 << place for place in range(WORD_LENGTH) if guess[place] == letter)
            patterns += SHARE[mask].take(self._places[letter][answers])
        return patterns

    def meeting(self, demand: Demand) -> Flags:
        """Which words meet a demand of hard mode."""
        places = self._places.get(demand.letter, self._nowhere)
        copies = np.bitwise_count(places) if demand.place is None else places >> demand.place & 1
        return np.asarray(copies >= demand.count)
