"""Everything the engine knows about a language: its words and their weights, vowels and letters."""

import hashlib
import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from types import MappingProxyType

import numpy as np

from solver.engine.patterns import Coding, Flags, Indices, Kernel, coding_of, numbered_letters
from solver.engine.rules import LENGTHS, WORD_LENGTH

# Raise this with any change that alters a result: it is part of the key of everything cached.
ENGINE_VERSION = 1

MAX_WORDS = 60_000
MAX_PAIRS = 1_000_000_000  # targets times guessable words: the bytes of the full pattern matrix
MAX_LETTERS = 300  # a game can last a guess per letter, and the search recurses twice per guess

TIE_DIGITS = 9  # scores that agree this far are tied
# Frequencies are added as whole billionths and weighted in tenths, so equal letter scores are exactly equal.
BILLION = 10**9
TENTHS_BY_DISTINCT_LETTERS = {5: 10, 4: 7, 3: 4, 2: 1, 1: 1}  # of five; see `_tenths`

# Weights are counted in whole ten-thousandths, so that equal totals are exactly equal.
FULL_WEIGHT = 10_000
UNRATED_WEIGHT = 0.05  # of a word that is not a target and was given none


class UnusableLists(ValueError):
    """The word lists are malformed or past the engine's limits. The message says which."""


class Lexicon:
    """Immutable and safe to share between threads. Making one is cheap: its tables are built on first use.

    The words have one `length`, from four to eight.
    Targets are always guessable. `targets` and `guessable` run from the highest letter score down, then
    alphabetically. That is the order in which ties are settled, so the first of the best is the winner.

    `weights` say how likely each word is to be set as an answer, a target's being 1 unless given. `everyday`
    words are those that people know; targets always are.
    """

    def __init__(
        self,
        targets: Iterable[str],
        guessable: Iterable[str],
        *,
        vowels: Iterable[str] = (),
        starters: Iterable[str] = (),
        letter_frequencies: Mapping[str, float] = MappingProxyType({}),
        weights: Mapping[str, float] = MappingProxyType({}),
        everyday: Iterable[str] = (),
    ) -> None:
        self._targets = frozenset(targets)
        self._guessable = self._targets.union(guessable)
        _check_size(self._targets, self._guessable)
        self.length = _one_length(self._guessable)
        self._given_weights = dict(weights)
        self._everyday = self._targets | self._guessable.intersection(everyday)
        self.vowels = frozenset(vowels)
        self.starters = tuple(word for word in starters if word in self._guessable)
        self.letter_frequencies = MappingProxyType(dict(letter_frequencies))
        self._billionths = {letter: round(share * BILLION) for letter, share in letter_frequencies.items()}
        # Each strategy's first guess. It follows from the lists, so threads that race write the same word.
        self.known_openers: dict[Hashable, str] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._guessable

    def is_target(self, word: str) -> bool:
        return word in self._targets

    def is_everyday(self, word: str) -> bool:
        return word in self._everyday

    def _weight(self, word: str) -> int:
        weight = self._given_weights.get(word, 1 if word in self._targets else UNRATED_WEIGHT)
        return min(FULL_WEIGHT, max(1, round(weight * FULL_WEIGHT)))

    @cached_property
    def weights(self) -> Indices:
        """Of each guessable word, from 1 to `FULL_WEIGHT`."""
        return np.array(list(map(self._weight, self.guessable)), dtype=np.intp)

    @cached_property
    def everyday(self) -> Flags:
        """For each guessable word, whether people know it."""
        return np.array(list(map(self.is_everyday, self.guessable)), dtype=np.bool_)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the engine's version and all inputs, in any order, but weights and everyday words."""
        frequencies = sorted((letter, float(share)) for letter, share in self.letter_frequencies.items())
        lists = [sorted(self._targets), sorted(self._guessable), sorted(self.vowels), self.starters]
        return hashlib.sha256(json.dumps([ENGINE_VERSION, lists, frequencies]).encode()).hexdigest()[:32]

    @cached_property
    def full_fingerprint(self) -> str:
        """Covers the weights and everyday words too. It stands apart so that a new weight costs no proof."""
        words = sorted(self._guessable)
        inputs = [self.fingerprint, list(map(self._weight, words)), sorted(self._everyday)]
        return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32]

    def letter_score(self, word: str) -> float:
        """The sum of the word's letter frequencies, marked down for repeated letters."""
        total = sum(map(self._billionths.get, word, repeat(0)))
        return total * _tenths(len(word) - len(set(word))) / (10 * BILLION)

    def _letter_merits(self, letters: Sequence[str], numbers: Indices) -> Indices:
        """Whole numbers in proportion to `letter_score`, for all the words at once."""
        billionths = np.array([self._billionths.get(letter, 0) for letter in letters], dtype=np.intp)
        repeats = sum((numbers[:place] == numbers[place]).any(axis=0) for place in range(1, self.length))
        tenths = np.array(list(map(_tenths, range(self.length))))
        merits: Indices = billionths.take(numbers).sum(axis=0) * tenths.take(repeats)
        return merits

    @cached_property
    def guessable(self) -> tuple[str, ...]:
        words = list(self._guessable)
        letters, numbers = numbered_letters(words)
        order = np.lexsort([*numbers[::-1].astype(np.uint16), -self._letter_merits(letters, numbers)])
        return tuple(map(words.__getitem__, order.tolist()))

    @cached_property
    def targets(self) -> tuple[str, ...]:
        return tuple(filter(self._targets.__contains__, self.guessable))

    @cached_property
    def coding(self) -> Coding:
        return coding_of(self.length)

    @cached_property
    def kernel(self) -> Kernel:
        """Patterns among the guessable words, named as `indices` names them."""
        return Kernel(self.guessable)

    @cached_property
    def _index(self) -> dict[str, int]:
        return dict(zip(self.guessable, range(len(self.guessable)), strict=True))

    def indices(self, words: Sequence[str]) -> Indices:
        """Where these words stand in `guessable`."""
        return np.fromiter(map(self._index.__getitem__, words), dtype=np.intp, count=len(words))

    def word(self, index: int | np.integer) -> str:
        return self.guessable[int(index)]

    def words(self, indices: Indices) -> tuple[str, ...]:
        """The inverse of `indices`."""
        return tuple(map(self.guessable.__getitem__, indices.tolist()))


def _tenths(repeats: int) -> int:
    """What is left of a letter score when this many letters repeat an earlier one."""
    return TENTHS_BY_DISTINCT_LETTERS[max(1, WORD_LENGTH - repeats)]


def _one_length(words: frozenset[str]) -> int:
    lengths = list(map(len, words))
    length = max([WORD_LENGTH, *sorted(set(lengths).intersection(LENGTHS))], key=lengths.count)
    if lengths.count(length) < len(words):
        misfit = min(word for word in words if len(word) != length)
        raise UnusableLists(f"{misfit!r} does not have {length} letters.")
    return length


def _check_size(targets: frozenset[str], guessable: frozenset[str]) -> None:
    if len(guessable) > MAX_WORDS:
        raise UnusableLists(f"{len(guessable):,} guessable words are too many: the limit is {MAX_WORDS:,}.")
    if (pairs := len(targets) * len(guessable)) > MAX_PAIRS:
        raise UnusableLists(
            f"{len(targets):,} answers and {len(guessable):,} guessable words make {pairs:,} pairs: "
            f"the limit is {MAX_PAIRS:,}."
        )
    if (letters := len(set("".join(guessable)))) > MAX_LETTERS:
        raise UnusableLists(f"The words use {letters:,} different letters: the limit is {MAX_LETTERS}.")
