"""How guesses split candidates into groups. Every `patterns` here is shaped (candidates, guesses)."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solver.engine.patterns import Bytes, Indices

Floats = NDArray[np.float64]

BINS = 256  # the 243 patterns, padded so that a guess's bins are a whole number of machine words
BLOCK = 64  # guesses per histogram: their bins stay in the core's own cache
PAIRWISE_LIMIT = 80  # above this many candidates, n * n / 2 vector comparisons lose to n scattered writes
ONE_STEP_LIMIT = 1 << 16  # comparisons so few that the number of numpy calls is what costs


def count_groups(patterns: Bytes) -> Bytes:
    """The number of groups that each guess makes: the distinct values in each column."""
    candidates, guesses = patterns.shape
    if candidates <= PAIRWISE_LIMIT:
        counts = np.ones(guesses, dtype=np.uint8)
        for row in range(1, candidates):
            differs = (patterns[:row] != patterns[row]).view(np.uint8)
            counts += np.bitwise_and.reduce(differs, axis=0)
        return counts
    seen = np.zeros(guesses * BINS, dtype=np.uint8)
    for block, bins in _bins(patterns):
        seen[block.start * BINS :][bins] = 1
    counts = np.bitwise_count(seen.view(np.uint64)).reshape(guesses, -1).sum(axis=1, dtype=np.uint8)
    return counts


def sum_over_groups(patterns: Bytes, worth: Floats) -> Floats:
    """For each guess, the sum of `worth[size]` over its groups. `worth[0]` must be 0."""
    totals = np.empty(patterns.shape[1])
    for block, bins in _bins(patterns):
        sizes = np.bincount(bins, minlength=(block.stop - block.start) * BINS)
        totals[block] = worth.take(sizes).reshape(-1, BINS).sum(axis=1)
    return totals


def sum_of_squares(patterns: Bytes) -> Indices:
    """For each guess, the sum of its squared group sizes: the ordered pairs that it does not tell apart."""
    candidates = len(patterns)
    if candidates * patterns.size <= ONE_STEP_LIMIT:
        pairs: Indices = (patterns[:, None] == patterns).sum(axis=(0, 1))
        return pairs
    return sum_over_groups(patterns, np.arange(candidates + 1.0) ** 2).astype(np.intp)


def _bins(patterns: Bytes) -> Iterator[tuple[slice, Indices]]:
    """Blocks of guesses, with their patterns shifted so that each guess has `BINS` bins to itself."""
    guesses = patterns.shape[1]
    offsets = np.arange(BLOCK) * BINS
    for start in range(0, guesses, BLOCK):
        block = slice(start, min(start + BLOCK, guesses))
        yield block, (patterns[:, block] + offsets[: block.stop - start]).ravel()
