"""What the sweeps so far prove about groups that have not been swept.

Suppose that no guess has a merit above k in some swept group. Each word added to that group raises a merit by
one at most, and a word taken out raises none. So a group of s words that has m in common with it has no merit
above k + s - m, and a total of at least 2s + m - k. Most guesses leave much the same awkward words together,
so this floor is often nearly what a sweep of the group would give.
"""

import numpy as np
from numpy.typing import NDArray

from solver.engine.patterns import Flags

KEPT = 512  # the latest swept groups: looking through more costs more than the sweeps that it saves
STEP = 1 << 15  # so many comparisons of 64 candidates each fit a core's own cache


def _as_bits(members: Flags) -> NDArray[np.uint64]:
    """Flags shaped (groups, candidates), packed 64 to a number."""
    packed = np.packbits(members, axis=1)
    bits = np.zeros((len(members), -(-members.shape[1] // 64)), dtype=np.uint64)
    bits.view(np.uint8)[:, : packed.shape[1]] = packed
    return bits


class Overlaps:
    """Groups that were swept with the same guesses. A group is a row of flags, one for each candidate."""

    def __init__(self, candidates: int) -> None:
        self._swept = np.empty((-(-candidates // 64), KEPT), dtype=np.uint64)
        self._merits = np.empty(KEPT, dtype=np.int16)
        self._added = 0

    @property
    def size(self) -> int:
        """The comparisons that one group's `excesses` takes."""
        return len(self._swept) * min(self._added, KEPT)

    def add(self, members: Flags, merit: int) -> None:
        """No guess has more than this `merit` in the group, even if any of the candidates joined it."""
        slot = self._added % KEPT
        self._swept[:, slot], self._merits[slot] = _as_bits(members[None])[0], merit
        self._added += 1

    def excesses(self, members: Flags) -> list[int]:
        """For each group, a floor for its total beyond 2s - 1."""
        swept, merits = self._swept[:, : self._added], self._merits[: self._added]
        groups, step = _as_bits(members)[:, :, None], STEP // swept.size + 1
        excesses: list[int] = []
        for start in range(0, len(groups), step):
            shared = np.bitwise_count(groups[start : start + step] & swept).sum(axis=1, dtype=np.int16)
            excesses += ((shared - merits).max(axis=1, initial=-1) + 1).tolist()
        return excesses
