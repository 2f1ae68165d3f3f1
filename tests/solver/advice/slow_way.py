"""Advice and reviews straight from their definitions, for lists small enough to try everything."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import inf
from random import Random

from solver.engine.lexicon import Lexicon
from solver.engine.rules import Row, feedback, fits, hard_mode_breach, is_win

LETTERS = "abcde"


def tangled_lexicon(seed, targets=9, others=7):
    """Words with a shared ending and few letters, so that they are hard to tell apart."""
    words = ["".join(start) + end for start in product(LETTERS, repeat=2) for end in ("abc", "aab", "edc")]
    chosen = Random(seed).sample(words, targets + others)
    rng = Random(seed)
    return Lexicon(
        chosen[:targets],
        chosen,
        letter_frequencies={"a": 0.3, "b": 0.2, "c": 0.1},
        weights={word: rng.choice([0.7, 0.3, 0.05, 0.002, 0.0003]) for word in chosen[targets:]},
        everyday=chosen[targets::2],
    )


def any_letters(rng, letters=LETTERS):
    return "".join(rng.choices(letters, k=5))


def candidates_after(lexicon, rows):
    fitting = [word for word in lexicon.guessable if fits(word, rows)]
    return tuple([word for word in fitting if lexicon.is_target(word)] or fitting)


def groups_of(guess, candidates):
    groups = defaultdict(tuple)
    for word in candidates:
        groups[feedback(guess, word)] += (word,)
    return dict(groups)


def total_with(lexicon, guess, candidates, demanding=None, left=inf):
    """`demanding` is the set of rows that restrict guesses in hard mode, and None otherwise."""
    return len(candidates) + sum(
        least_total(
            lexicon, group, demanding if demanding is None else demanding | {Row(guess, got)}, left - 1
        )
        for got, group in groups_of(guess, candidates).items()
        if not is_win(got)
    )


@cache
def least_total(lexicon, candidates, demanding=None, left=inf):
    if left < min(len(candidates), 2):
        return inf
    return min(
        total_with(lexicon, guess, candidates, demanding, left)
        for guess in lexicon.guessable
        if not hard_mode_breach(guess, demanding or ())
        and (guess in candidates or len(groups_of(guess, candidates)) > 1)
    )


def weights_of(lexicon, words):
    return dict(zip(words, lexicon.weights[lexicon.indices(words)].tolist(), strict=True))


class Weighing:
    """Expected guesses when words have `weights` and a lost game counts as ten in all."""

    def __init__(self, lexicon, weights, *, hard=False, everyday=False):
        self.lexicon, self.weights, self.hard, self.everyday = lexicon, weights, hard, everyday
        self._least = cache(self._least)

    def weight(self, words):
        return sum(map(self.weights.get, words))

    def allowed(self, candidates, rows, everyday):
        likeliest = max(map(self.weights.get, candidates))
        return [
            word
            for word in self.lexicon.guessable
            if not (self.hard and hard_mode_breach(word, rows))
            and (
                not everyday
                or self.lexicon.is_everyday(word)
                or (word in candidates and 2 * self.weights[word] >= likeliest)
            )
        ]

    def mean_with(self, guess, candidates, rows):
        left, demanding = max(1, 6 - len(rows)), frozenset(rows if self.hard else ())
        return Fraction(self._total_with(guess, candidates, demanding, left), self.weight(candidates))

    def least_mean(self, candidates, rows, everyday=False):
        guesses = self.allowed(candidates, rows, everyday or self.everyday)
        return min(self.mean_with(guess, candidates, rows) for guess in guesses)

    def _total_with(self, guess, candidates, rows, left):
        return self.weight(candidates) + sum(
            self._least(group, rows | {Row(guess, got)} if self.hard else rows, left - 1)
            for got, group in groups_of(guess, candidates).items()
            if not is_win(got)
        )

    def _least(self, candidates, rows, left):
        if not left or len(candidates) == 1:
            return self.weight(candidates) * (1 if left else 10 - 6)
        return min(
            self._total_with(guess, candidates, rows, left)
            for guess in self.allowed(candidates, rows, self.everyday)
            if len(groups_of(guess, candidates)) > 1
        )
