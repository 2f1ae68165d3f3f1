"""The four scores of a guess, and rankings by them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import log2
from typing import Literal, NamedTuple

import numpy as np

from solver.engine.groups import Floats, sum_over_groups
from solver.engine.lexicon import TIE_DIGITS, Lexicon
from solver.engine.patterns import Indices
from solver.engine.rules import WORD_LENGTH

TIE = 10.0**-TIE_DIGITS
SLAB_BYTES = 1 << 21  # the most patterns held at once, so that no pool needs its whole matrix

Score = Literal["bits", "remaining", "positional", "letters"]
SCORES: tuple[Score, ...] = ("bits", "remaining", "positional", "letters")


class Scored(NamedTuple):
    word: str
    score: float


def bits_of(sizes: Iterable[int]) -> float:
    """The bits of one guess, from the sizes of its groups."""
    sizes = list(sizes)
    total = sum(sizes)
    return sum(size / total * log2(total / size) for size in sizes)


def expected_left_of(sizes: Iterable[int]) -> float:
    """The mean size of the group that the answer falls in, from the sizes of one guess's groups."""
    sizes = list(sizes)
    return sum(size * size for size in sizes) / sum(sizes)


def bits_by_size(candidates: int) -> Floats:
    """What a group of each size, from 0 to `candidates`, adds to the bits of a guess."""
    sizes = np.arange(candidates + 1.0)
    bits: Floats = sizes / candidates * np.log2(candidates / np.maximum(sizes, 1))
    return bits


def bits(lexicon: Lexicon, pool: Sequence[str], guesses: Indices | None = None) -> Floats:
    """The bits of each of `guesses` (by default, every guessable word) when `pool` holds the answer."""
    return _sweep(lexicon, pool, guesses, bits_by_size(max(1, len(pool))))


def expected_left(lexicon: Lexicon, pool: Sequence[str], guesses: Indices | None = None) -> Floats:
    """The words of `pool` that each of `guesses` (by default, every guessable word) leaves on average."""
    return _sweep(lexicon, pool, guesses, np.arange(len(pool) + 1.0) ** 2) / max(1, len(pool))


def _sweep(lexicon: Lexicon, pool: Sequence[str], guesses: Indices | None, worth: Floats) -> Floats:
    answers = lexicon.indices(pool)
    totals = np.empty(len(lexicon.guessable if guesses is None else guesses))
    width = 64 * (SLAB_BYTES // (64 * len(pool) + 1) + 1)
    for start in range(0, len(totals), width):
        slab = slice(start, start + width)
        patterns = lexicon.kernel.matrix(answers, slab if guesses is None else guesses[slab])
        totals[slab] = sum_over_groups(patterns, worth)
    return totals


def place_counts(pool: Sequence[str]) -> list[Counter[str]]:
    """For each place, how many words of `pool` have each letter there."""
    letters, length = "".join(pool), len(pool[0]) if pool else WORD_LENGTH
    return [Counter(letters[place::length]) for place in range(length)]


def positional_scorer(pool: Sequence[str], final_s: int | None = None) -> Callable[[str], int]:
    """The positional score over `pool`. `final_s` replaces the count of s in the last place."""
    counts = place_counts(pool)
    if final_s is not None:
        counts[-1]["s"] = final_s
    return lambda word: sum([count[letter] for count, letter in zip(counts, word, strict=True)])


def best_first(merit: Floats) -> Indices:
    """The indices of `merit` from highest to lowest. Values within `TIE` of each other keep their order."""
    order = np.argsort(-merit, kind="stable")
    tier = np.cumsum(np.diff(merit[order], prepend=np.inf) < -TIE)
    return order[np.lexsort((order, tier))]


def rank_openers(
    lexicon: Lexicon, by: Score, pool: Sequence[str] | None = None, *, final_s: int | None = None
) -> list[Scored]:
    """Every guessable word, best first, when the answer is in `pool` (by default, the targets)."""
    pool = lexicon.targets if pool is None else pool
    if by == "bits":
        scores = bits(lexicon, pool)
    elif by == "remaining":
        scores = expected_left(lexicon, pool)
    else:
        scorer = positional_scorer(pool, final_s) if by == "positional" else lexicon.letter_score
        scores = np.array([scorer(word) for word in lexicon.guessable])
    order = best_first(-scores if by == "remaining" else scores)
    return list(map(Scored, lexicon.words(order), scores[order].tolist()))
