"""Floors for the groups that an opener leaves, found with no more work than it takes to rule it out.

A group's floor is 3s less the highest merit of any second guess, as in `search`. Nineteen openers in twenty
are ruled out by these floors alone, most with plenty to spare, so most merits need only a ceiling:

- No guess makes more groups of some targets than of all. So the guesses are put in that order, and a *first
  look* at the few best ones bounds the rest.
- The rest are sifted. A guess's 32 largest groups get a bit each, so counting them is one OR for each word,
  and a word outside them is counted as a group of its own. Only a guess that then seems to beat the best so
  far is counted exactly.
"""

import numpy as np

from solver.engine.groups import count_groups, highest, ranked
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Bytes, Indices

FIRST_LOOK = 64  # one guess in so many
SMALL_GROUP = 16  # some guess all but tells it apart, so a sweep would add little to 2s - 1
BIT = np.uint32(1)
BITS = 8 * BIT.itemsize
STEP = 1 << 17  # so many patterns fit a core's own cache, as bits
MOST_ROWS = 255  # in one step, so that a byte can count them


class Sieve:
    """A row for each target and a column for each guess, the highest merit over all targets first."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._kernel, self._targets = lexicon.kernel, lexicon.indices(lexicon.targets)
        self._ranks = ranked(self._kernel.matrix(self._targets))
        merits = self._ranks.max(axis=0).astype(np.int16) + 1
        merits[self._targets] += 1
        order = np.argsort(-merits, kind="stable")
        for rows in np.array_split(self._ranks, 32):  # in place, since the table is most of the memory
            rows[:] = rows.take(order, axis=1)
        self._ceilings = np.append(merits.take(order), np.int16(0))
        self._own = order.argsort().take(self._targets)
        self._looked = len(order) // FIRST_LOOK + 1
        self._first = self._ranks[:, : self._looked].copy()

    def floors(self, opener: str, to_beat: int) -> dict[int, int]:
        """By pattern, a floor for each group. They stop rising once the opener's total reaches `to_beat`."""
        patterns = self._kernel.column(opener, self._targets)
        sizes = {pattern: size for pattern, size in enumerate(np.bincount(patterns).tolist()) if size}
        sizes.pop(self._kernel.coding.won, None)
        ceiling = self._ceilings.item(0)
        floors = {pattern: 3 * size - min(size + 1, ceiling) for pattern, size in sizes.items()}

        def gap() -> int:
            return to_beat - len(patterns) - sum(floors.values())

        looks = []
        for pattern, size in sizes.items():
            if size > SMALL_GROUP and gap() > 0:
                group = (patterns == pattern).nonzero()[0]
                merit = highest(
                    count_groups(self._first.take(group, axis=0)) + self._bonus(group)[: self._looked]
                )
                floors[pattern] = max(
                    floors[pattern], 3 * size - max(merit, self._ceilings.item(self._looked))
                )
                looks.append(((3 * size - merit - floors[pattern]) / size, pattern, group, merit))
        for _, pattern, group, merit in sorted(looks, reverse=True):  # the most to gain for each word first
            if gap() > 0:
                enough = 3 * len(group) - floors[pattern] - gap()
                floors[pattern] = 3 * len(group) - self._highest_merit(group, max(merit, enough))
        return floors

    def _bonus(self, group: Indices) -> Bytes:
        """What each guess adds to its merit by being a candidate."""
        bonus = np.zeros(self._ranks.shape[1], dtype=np.uint8)
        bonus[self._own.take(group)] = 1
        return bonus

    def _highest_merit(self, group: Indices, at_least: int) -> int:
        """Of the guesses beyond the first look; or `at_least`, if that is higher."""
        rivals = slice(self._looked, np.count_nonzero(self._ceilings > at_least))
        ranks, bonus = self._ranks[group, rivals], self._bonus(group)[rivals]
        doubtful = (_most_groups(ranks) + bonus > at_least).nonzero()[0]
        if not len(doubtful):
            return at_least
        return max(at_least, highest(count_groups(ranks.take(doubtful, axis=1)) + bonus.take(doubtful)))


def _most_groups(ranks: Bytes) -> Indices:
    """A ceiling for `count_groups(ranks)`, which is close if few ranks reach `BITS`."""
    seen, outside = np.zeros(ranks.shape[1], dtype=BIT.dtype), np.zeros(ranks.shape[1], dtype=np.int32)
    step = min(STEP // (ranks.shape[1] + 1) + 1, MOST_ROWS)
    for start in range(0, len(ranks), step):
        rows = ranks[start : start + step]
        seen |= np.bitwise_or.reduce(BIT << rows)  # a rank of BITS or more shifts the bit out
        outside += np.add.reduce((rows >= BITS).view(np.uint8), dtype=np.uint8)
    return np.asarray(np.bitwise_count(seen) + outside)
