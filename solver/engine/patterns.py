"""Feedback as one small number, for many pairs of words at once.

A letter's share of a pattern depends only on the places it holds in the guess and in the answer: two
bit masks. So one table, 32 x 32 for five letters, covers every case of repeated letters, and the patterns
that one answer gives to all guesses are the sum of a ready row for each of its letters.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.engine.rules import GREEN, GREY, WORD_LENGTH, YELLOW, Demand, feedback

Bytes = NDArray[np.unsignedinteger[Any]]  # one for a pattern of up to five letters, and two beyond
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

EVERY = slice(None)
CHUNK_BYTES = 1 << 18  # two arrays of this size fit a core's own cache


class Coding:
    """The patterns of one length. A pattern is its feedback read in base 3, first letter first."""

    def __init__(self, length: int) -> None:
        self.feedbacks = tuple(map("".join, product((GREY, YELLOW, GREEN), repeat=length)))
        self.patterns = {colours: pattern for pattern, colours in enumerate(self.feedbacks)}
        self.won = len(self.feedbacks) - 1
        self.dtype = np.min_scalar_type(self.won)
        guesses, answers = (
            [
                "".join("a" if mask >> place & 1 else filler for place in range(length))
                for mask in range(1 << length)
            ]
            for filler in "bc"
        )
        # share[places in the guess, places in the answer], derived from the rule itself.
        self.share: Bytes = np.array(
            [[self.patterns[feedback(guess, answer)] for answer in answers] for guess in guesses], self.dtype
        )


coding_of = cache(Coding)

_USUAL = coding_of(WORD_LENGTH)
FEEDBACKS, PATTERNS, SHARE, MASKS = _USUAL.feedbacks, _USUAL.patterns, _USUAL.share, len(_USUAL.share)


def _number(values: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """The distinct values, and each value's place among them: `np.unique` for small numbers, with no sort."""
    present = np.bincount(values.ravel()) > 0
    return np.flatnonzero(present), (np.cumsum(present) - 1).take(values)


def numbered_letters(words: Sequence[str]) -> tuple[list[str], Indices]:
    """The distinct letters, and each word's as numbers among them, shaped (places, words)."""
    length = len(words[0]) if words else WORD_LENGTH
    codes = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4").reshape(-1, length)
    alphabet, letters = _number(codes.T)
    return list(map(chr, alphabet)), letters


class Kernel:
    """Patterns among a fixed list of words, each named by its index in that list."""

    def __init__(self, words: Sequence[str]) -> None:
        alphabet, letters = numbered_letters(words)
        every_word, length = np.arange(len(words)), len(letters)
        self.coding = coding_of(length)
        share, kinds = self.coding.share, 1 << length

        # places[letter, word] is the mask of the places where the word has that letter.
        places = np.zeros((len(alphabet), len(words)), dtype=np.uint8)
        cells = letters * len(words) + every_word
        for place in range(length):
            places.ravel()[cells[place]] |= 1 << place
        self._places = dict(zip(alphabet, places, strict=True))
        self._nowhere = np.zeros(len(words), dtype=np.uint8)

        # A word has a (letter, mask) part for each place. A repeated letter's later parts are empty.
        masks = places.take(cells)
        earlier_places = (1 << np.arange(length, dtype=np.uint8)[:, None]) - 1
        parts, self._parts = _number((letters * kinds + masks) * (masks & earlier_places == 0))

        # shares[part, guess] is what that part of an answer adds to the pattern of that guess.
        self._shares = np.empty((len(parts), len(words)), dtype=share.dtype)
        for letter, in_guesses in enumerate(places):
            its_parts = parts // kinds == letter
            self._shares[its_parts] = share[:, parts[its_parts] % kinds].take(in_guesses, axis=0).T

    def matrix(self, answers: Indices, guesses: Indices | slice = EVERY) -> Bytes:
        """The patterns, shaped (answers, guesses): a contiguous row per answer."""
        parts = self._parts.take(answers, axis=1)
        if not isinstance(guesses, slice) and parts.size < len(self._shares):
            # So few answers that picking out their shares beats copying every part's.
            return np.asarray(self._shares[parts[:, :, None], guesses].sum(axis=0, dtype=self.coding.dtype))
        shares = np.ascontiguousarray(self._shares[:, guesses])
        patterns = np.empty((len(answers), shares.shape[1]), dtype=shares.dtype)
        step = CHUNK_BYTES // (shares.shape[1] * shares.itemsize + 1) + 1
        for start in range(0, len(answers), step):
            chunk, (first, *others) = patterns[start : start + step], parts[:, start : start + step]
            shares.take(first, axis=0, out=chunk, mode="clip")  # the default mode writes through a copy
            for part in others:
                chunk += shares.take(part, axis=0)
        return patterns

    def column(self, guess: str, answers: Indices | slice = EVERY) -> Bytes:
        """The pattern that each answer gives to one guess, which need not be in the list."""
        patterns = np.zeros_like(self._nowhere[answers], dtype=self.coding.dtype)
        for letter in set(guess) & self._places.keys():
            mask = sum(1 << place for place, held in enumerate(guess) if held == letter)
            patterns += self.coding.share[mask].take(self._places[letter][answers])
        return patterns

    def places(self, letter: str) -> Bytes:
        """For each word, the mask of the places where it has the letter."""
        return self._places.get(letter, self._nowhere)

    def meeting(self, demand: Demand) -> Flags:
        """Which words meet a demand of hard mode."""
        places = self.places(demand.letter)
        copies = np.bitwise_count(places) if demand.place is None else places >> demand.place & 1
        return np.asarray(copies >= demand.count)
