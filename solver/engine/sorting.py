"""Sorting thousands of short columns at once, by a fixed network of comparisons between whole rows."""

from functools import cache

import numpy as np

from solver.engine.patterns import Bytes


def sorted_columns(values: Bytes) -> list[Bytes]:
    """The rows of `np.sort(values, axis=0)`. Each comparison is two vector operations on two rows."""
    rows, spare = list(values.copy()), np.empty_like(values[0])
    comparisons, order = _network(len(rows))
    for low, high in comparisons:
        first, second = rows[low], rows[high]
        rows[low], spare = np.minimum(first, second, out=spare), first
        np.maximum(first, second, out=second)
    return [rows[row] for row in order]


@cache
def _network(size: int) -> tuple[list[tuple[int, int]], list[int]]:
    """Batcher's odd-even merge sort: the pairs of rows to put in order, and then the rows from lowest up."""
    comparisons: list[tuple[int, int]] = []

    def merge(left: list[int], right: list[int]) -> list[int]:
        if not left or not right:
            return left + right
        if len(left) == len(right) == 1:
            comparisons.append((left[0], right[0]))
            return left + right
        (lowest, *evens), odds = merge(left[::2], right[::2]), merge(left[1::2], right[1::2])
        pairs = list(zip(odds, evens, strict=False))
        comparisons.extend(pairs)
        return [lowest, *(row for pair in pairs for row in pair), *odds[len(pairs) :], *evens[len(pairs) :]]

    def sort(rows: list[int]) -> list[int]:
        half = len(rows) // 2
        return merge(sort(rows[:half]), sort(rows[half:])) if half else rows

    return comparisons, sort(list(range(size)))
