"""A position's candidates with their weights, and what follows from those with no search."""

from collections.abc import Sequence
from functools import cached_property
from math import log2
from typing import NamedTuple

import numpy as np

from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Indices
from solver.engine.position import Position

# A word that people do not know is advised only if the likeliest is at most this many times as likely.
PLAUSIBLE = 2
# A word this many times lighter than the likeliest is counted, but does not steer the choice of guesses.
LIGHT = 100


class Share(NamedTuple):
    """The candidates that give one feedback."""

    words: int
    weight: int


class Odds:
    """`answers` index the lexicon, and `weights` are whole numbers; both run from the likeliest down."""

    def __init__(self, position: Position, weights: Indices | None = None) -> None:
        """`weights` are in the order of `position.candidates`. Without them all are equally likely."""
        answers = position.lexicon.indices(position.candidates)
        weights = np.ones_like(answers) if weights is None else weights
        order = np.argsort(-weights, kind="stable")
        self.position = position
        self.answers, self.weights = answers[order], weights[order]
        self.total = int(weights.sum())

    @classmethod
    def weighted(cls, position: Position) -> "Odds":
        """With the lexicon's own weights."""
        return cls(position, position.lexicon.weights[position.lexicon.indices(position.candidates)])

    @cached_property
    def words(self) -> tuple[str, ...]:
        return self.position.lexicon.words(self.answers)

    @property
    def chances(self) -> Sequence[float]:
        chances: list[float] = (self.weights / self.total).tolist()
        return chances

    @cached_property
    def familiar(self) -> Indices:
        """The candidates, likeliest first, that may be advised to someone who wants everyday words."""
        plausible = self.weights * PLAUSIBLE >= self.weights[0]
        return self.answers.compress(self.position.lexicon.everyday[self.answers] | plausible)

    def split(self, guess: str) -> dict[str, Share]:
        """By the feedback that they give to `guess`, a word or not."""
        patterns = self.position.lexicon.kernel.column(guess, self.answers)
        counts, weights = np.bincount(patterns), np.bincount(patterns, self.weights)
        feedbacks = self.position.lexicon.coding.feedbacks
        return {feedbacks[p]: Share(int(counts[p]), int(weights[p])) for p in np.flatnonzero(counts)}

    def weight_of(self, word: str) -> int:
        """0 unless it is a candidate."""
        return int(self.weights[self.words.index(word)]) if word in self.words else 0

    def bits(self, guess: str) -> float:
        weights = [share.weight for share in self.split(guess).values()]
        return sum(weight / self.total * log2(self.total / weight) for weight in weights)

    def expected_left(self, guess: str) -> float:
        return sum(words * weight for words, weight in self.split(guess).values()) / self.total


def count_heavy(weights: Indices) -> int:
    """How many are not `LIGHT`, of weights from the heaviest down."""
    return int(np.count_nonzero(weights * LIGHT >= weights[0]))


def likeliest_first(lexicon: Lexicon, guesses: Indices) -> Indices:
    """The order in which ties go, so that of equally good guesses a familiar one is advised."""
    return guesses[np.lexsort((-lexicon.weights[guesses], ~lexicon.everyday[guesses]))]
