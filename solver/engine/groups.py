"""How guesses split candidates into groups. Every `patterns` here is shaped (candidates, guesses).

Counts have the type of the patterns, which holds any number of groups and one more.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from solver.engine.patterns import Bytes, Indices
from solver.engine.sorting import sorted_columns

Floats = NDArray[np.float64]

BINS = 256  # for each guess, when a pattern is one byte
PAIRWISE_LIMIT = 80  # above this many candidates, n * n / 2 vector comparisons lose to n scattered writes
NARROW = 32  # with under this many guesses per candidate, pairwise comparison is mostly calls to numpy
FEW = 8  # the calls for so many candidates cost no more than setting up the bins
SORTED = range(26, 170)  # for so many candidates, sorting beats both...
WIDE = 6000  # ...given so many guesses that a call to numpy for each comparison costs little
ONE_STEP_LIMIT = 1 << 16  # comparisons so few that one call should make them all


def count_groups(patterns: Bytes) -> Bytes:
    """The number of groups that each guess makes: the distinct values in each column."""
    candidates, guesses = patterns.shape
    if candidates in SORTED and guesses >= WIDE:
        return _count_sorted(patterns)
    if candidates <= PAIRWISE_LIMIT and guesses > NARROW * (candidates - FEW):
        return _count_pairwise(patterns)
    return _count_scattered(patterns)


def _count_pairwise(patterns: Bytes) -> Bytes:
    """Count the candidates whose pattern differs from that of every earlier one."""
    is_new = np.ones_like(patterns)
    difference = np.empty_like(patterns)
    for gap in range(1, len(patterns)):
        later = is_new[gap:]
        np.minimum(later, np.bitwise_xor(patterns[gap:], patterns[:-gap], out=difference[gap:]), out=later)
    counts: Bytes = np.add.reduce(is_new, axis=0, dtype=patterns.dtype)
    return counts


def _count_sorted(patterns: Bytes) -> Bytes:
    """Sort each column, and count the changes down it."""
    counts: Bytes = np.ones_like(patterns[0])
    for above, below in pairwise(sorted_columns(patterns)):
        counts += (above != below).view(np.uint8)
    return counts


def _count_scattered(patterns: Bytes) -> Bytes:
    """Mark each pattern's bin, and count the marks."""
    counts = np.empty(patterns.shape[1], dtype=patterns.dtype)
    for block, bins, shape in _bins(patterns, 256):
        seen = np.zeros(shape, dtype=np.bool_)
        seen.ravel()[bins] = True
        filled = np.bitwise_count(np.packbits(seen).view(np.uint64)).reshape(len(seen), -1)
        np.add.reduce(np.ascontiguousarray(filled.T), dtype=counts.dtype, out=counts[block])
    return counts


def highest(counts: Bytes) -> int:
    """`counts.max()`, without most of its overhead."""
    return int(counts.item(counts.argmax()))


def sum_over_groups(patterns: Bytes, worth: Floats) -> Floats:
    """For each guess, the sum of `worth[size]` over its groups. `worth[0]` must be 0."""
    totals = np.empty(patterns.shape[1])
    for block, bins, shape in _bins(patterns, 64):
        totals[block] = worth.take(_sizes(bins, shape)).sum(axis=1)
    return totals


def sum_of_squares(patterns: Bytes) -> Indices:
    """For each guess, the sum of its squared group sizes: the ordered pairs that it does not tell apart."""
    candidates = len(patterns)
    if candidates * patterns.size <= ONE_STEP_LIMIT:
        columns = np.ascontiguousarray(patterns.T)
        alike = (columns[:, :, None] == columns[:, None]).reshape(-1, candidates * candidates)
        pairs: Indices = np.bitwise_count(np.packbits(alike, axis=1)).sum(axis=1, dtype=np.intp)
        return pairs
    return sum_over_groups(patterns, np.arange(candidates + 1.0) ** 2).astype(np.intp)


def ranked(patterns: Bytes) -> Bytes:
    """The same groups, renumbered for each guess: 0 for its largest, 1 for the next, and so on."""
    ranks = np.empty_like(patterns)
    for block, bins, shape in _bins(patterns, 32):
        rank_of = np.empty(shape, dtype=patterns.dtype)
        np.put_along_axis(rank_of, np.argsort(-_sizes(bins, shape)), np.arange(shape[1]), axis=1)
        ranks[:, block] = rank_of.take(bins).reshape(len(patterns), -1)
    return ranks


def _sizes(bins: Indices, shape: tuple[int, int]) -> Indices:
    return np.bincount(bins, minlength=shape[0] * shape[1]).reshape(shape)


def _bins(patterns: Bytes, width: int) -> Iterator[tuple[slice, Indices, tuple[int, int]]]:
    """Blocks of `width` guesses, small enough for the cache, as flat indices into a (guesses, bins) shape.

    A pattern of one byte is its own bin, so from block to block only the low byte of an index is rewritten.
    Wider patterns have thousands of values, so only those that occur in the block get a bin.
    """
    candidates, guesses = patterns.shape
    bins = np.empty((candidates, 0), dtype="<i8")
    for start in range(0, guesses, width):
        block, size = slice(start, start + width), min(width, guesses - start)
        if patterns.itemsize > 1:
            numbers = np.cumsum(np.bincount(patterns[:, block].ravel(), minlength=1) > 0)
            each = (int(numbers[-1]) // 64 + 1) * 64
            yield block, (numbers.take(patterns[:, block]) + np.arange(size) * each).ravel(), (size, each)
            continue
        if bins.shape[1] != size:
            bins = np.empty((candidates, size), dtype="<i8")
            bins[:] = np.arange(0, size * BINS, BINS)
        bins.view(np.uint8)[:, ::8] = patterns[:, block]
        yield block, bins.ravel(), (size, BINS)
