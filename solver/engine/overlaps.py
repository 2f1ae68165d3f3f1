"""What the sweeps so far prove about groups that have not been swept.

Suppose that no guess has a merit above k in some swept group. Each word added to that group raises a merit by
one at most, and a word taken out raises none. So a group of s words that has m in common with it has no merit
above k + s - m, and a total of at least 2s + m - k. Most guesses leave much the same awkward words together,
so this floor is often nearly what a sweep of the group would give.
"""

import numpy as np
from numpy.typing import NDArray

from solver.engine.patterns import Flags, Indices

KEPT = 512  # the latest swept groups: looking through more costs more than the sweeps that it saves
WORD = 64  # candidates to a number


def _as_bits(members: Flags) -> NDArray[np.uint64]:
    """Shaped (numbers, groups)."""
    bits = np.packbits(members).view(np.uint64)
    return np.ascontiguousarray(bits.reshape(-1, members.shape[-1] // WORD).T)


class Overlaps:
    """The groups that have been swept. A group is `width` flags: one for each candidate, then padding."""

    def __init__(self, candidates: int) -> None:
        self.width = -(-candidates // WORD) * WORD
        self._swept = np.empty((self.width // WORD, KEPT), dtype=np.uint64)
        self._merits = np.empty(KEPT, dtype=np.int16)
        self._added = 0

    @property
    def size(self) -> int:
        """The most comparisons that one part's `excesses` takes."""
        return len(self._swept) * min(self._added, KEPT)

    def add(self, members: Flags, merit: int) -> None:
        """No guess has more than this `merit` in the group, even if any of the candidates joined it."""
        slot = self._added % KEPT
        self._swept[:, slot], self._merits[slot] = _as_bits(members)[:, 0], merit
        self._added += 1

    def telling(self, members: Flags) -> Indices:
        """The swept groups that share enough with this one to prove anything of its parts."""
        shared = np.bitwise_count(self._swept[:, : self._added] & _as_bits(members)).sum(axis=0)
        return np.flatnonzero(shared >= self._merits[: self._added])

    def excesses(self, parts: Flags, telling: Indices) -> Indices:
        """For each part, a floor for its total beyond 2s - 1."""
        excesses = np.repeat(1 - self._merits.take(telling)[:, None], len(parts), axis=1)
        for of_swept, of_parts in zip(self._swept.take(telling, axis=1), _as_bits(parts), strict=True):
            excesses += np.bitwise_count(of_swept[:, None] & of_parts)
        return np.asarray(excesses.max(axis=0, initial=0))
