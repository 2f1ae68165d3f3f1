"""How guesses split candidates into groups. Every `patterns` here is shaped (candidates, guesses)."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solver.engine.patterns import Bytes, Indices

Floats = NDArray[np.float64]

BINS = 256  # the 243 patterns, padded to a whole byte
PAIRWISE_LIMIT = 80  # above this many candidates, n * n / 2 vector comparisons lose to n scattered writes
NARROW = 32  # with under this many guesses per candidate, pairwise comparison is mostly calls to numpy
ONE_STEP_LIMIT = 1 << 16  # comparisons so few that one call should make them all


def count_groups(patterns: Bytes) -> Bytes:
    """The number of groups that each guess makes: the distinct values in each column."""
    candidates, guesses = patterns.shape
    if candidates <= PAIRWISE_LIMIT and guesses > NARROW * candidates:
        return _count_pairwise(patterns)
    counts = np.empty(guesses, dtype=np.uint8)
    for block, bins in _bins(patterns, 256):
        seen = np.zeros((block.stop - block.start) * BINS, dtype=np.bool_)
        seen[bins] = True
        filled = np.bitwise_count(np.packbits(seen).view(np.uint64))
        counts[block] = filled[0::4] + filled[1::4] + filled[2::4] + filled[3::4]
    return counts


def _count_pairwise(patterns: Bytes) -> Bytes:
    """Count the candidates whose pattern differs from that of every earlier one."""
    is_new = np.ones(patterns.shape, dtype=np.uint8)
    difference = np.empty_like(is_new)
    for gap in range(1, len(patterns)):
        np.bitwise_xor(patterns[gap:], patterns[:-gap], out=difference[gap:])
        np.minimum(is_new[gap:], difference[gap:], out=is_new[gap:])
    counts: Bytes = np.add.reduce(is_new, axis=0, dtype=np.uint8)
    return counts


def sum_over_groups(patterns: Bytes, worth: Floats) -> Floats:
    """For each guess, the sum of `worth[size]` over its groups. `worth[0]` must be 0."""
    totals = np.empty(patterns.shape[1])
    for block, bins in _bins(patterns, 64):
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


def _bins(patterns: Bytes, width: int) -> Iterator[tuple[slice, Indices]]:
    """Blocks of `width` guesses, small enough for the cache, as flat indices into `BINS` bins per guess.

    An index is the guess's place in the block times 256 plus the pattern, so only its low byte is rewritten.
    """
    candidates, guesses = patterns.shape
    bins = np.empty((candidates, 0), dtype="<i8")
    for start in range(0, guesses, width):
        block = slice(start, min(start + width, guesses))
        if bins.shape[1] != block.stop - start:
            bins = np.empty((candidates, block.stop - start), dtype="<i8")
            bins[:] = np.arange(block.stop - start) * BINS
        bins.view(np.uint8)[:, ::8] = patterns[:, block]
        yield block, bins.ravel()
