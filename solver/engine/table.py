"""The patterns that one search works on, and the questions it asks of them.

Inside a search a candidate is a row of the table and a guess is a column, both in tie-break order.
"""

from array import array
from collections import defaultdict
from functools import cache
from itertools import compress
from operator import itemgetter

import numpy as np

from solver.engine.budget import Budget
from solver.engine.groups import PAIRWISE_LIMIT, count_groups, highest, sum_of_squares
from solver.engine.overlaps import Overlaps
from solver.engine.patterns import Bytes, Flags, Indices
from solver.engine.position import Position
from solver.engine.rules import GREY, Demand, Row, demands

Group = tuple[int, ...]
Demands = int  # a bit for each demand of hard mode that has arisen since the search's own position
Excesses = dict[int, int]  # by pattern, what a group of s words is known to cost beyond 2s - 1

KEPT_SWEEPS = 256
SMALL_GROUP = 4  # its overlap with a swept group hardly ever proves anything
NO_LARGE_PART = 12  # a good guess leaves only small groups of so few words
FEW_GUESSES = 4  # fewer are sooner tried than held against the earlier sweeps


def sweep_work(candidates: int, guesses: int) -> int:
    """The work of counting the groups of every guess."""
    return 20 + 3 * candidates + candidates * min(candidates + 4, PAIRWISE_LIMIT) * guesses // 25_000


@cache
def _coloured(colours: str) -> list[bool]:
    return [colour != GREY for colour in colours]


class Table:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._lexicon, self._hard, self._budget = position.lexicon, position.hard, budget
        self._legal = position.legal_guesses()
        budget.spend(40 + len(position.candidates) * len(self._lexicon.guessable) // 2000)
        answers = self._lexicon.indices(position.candidates)
        self._patterns = self._lexicon.kernel.matrix(answers)
        if len(self._legal) < self._patterns.shape[1]:
            self._patterns = self._patterns.take(self._legal, axis=1)
        self._feedbacks = self._lexicon.coding.feedbacks
        self.everyone: Group = tuple(range(len(answers)))
        self.own: Indices = np.searchsorted(self._legal, answers)  # each candidate as a guess
        own_columns, size = self._patterns.take(self.own, axis=1).T, len(answers)
        flat = array(own_columns.dtype.char, own_columns.tobytes())  # far quicker than numpy, item by item
        self._own_columns = [flat[start : start + size] for start in range(0, size * size, size)]
        self._sweeps: dict[Group, Bytes] = {}
        self._overlaps = Overlaps(size)
        self._own_groups: dict[Group, int] = {}
        self._row_demands: dict[tuple[object, ...], Demands] = {}
        self._demand_bits: dict[Demand, int] = {}
        self._meeting: dict[int, Bytes] = {}

    def word(self, guess: int) -> str:
        return self._lexicon.guessable[self._legal.item(guess)]

    def split(self, group: Group, guess: int) -> dict[int, list[int]]:
        """The group's candidates by the pattern that they give to `guess`."""
        self._budget.spend(10 + len(group) // 4)
        column, parts = self._patterns[:, guess].tolist(), defaultdict(list)
        for candidate in group:
            parts[column[candidate]].append(candidate)
        return parts

    def most_groups_by_own_word(self, group: Group) -> int:
        """The most groups that one of these candidates makes of them all. It needs no sweep."""
        most = self._own_groups.get(group, 0)
        if not most:
            self._budget.spend(2 + len(group))
            pick = itemgetter(*group)
            for column in pick(self._own_columns):
                groups = len(set(pick(column)))
                if groups > most and (most := groups) == len(group):
                    break
            self._own_groups[group] = most
        return most

    def excesses(self, group: Group, guesses: Indices) -> list[Excesses]:
        """For each guess, what earlier sweeps prove of the parts that it makes of `group`."""
        found: list[Excesses] = [{} for _ in range(len(guesses))]
        if len(group) <= NO_LARGE_PART or len(guesses) < FEW_GUESSES or not self._overlaps.size:
            return found
        members, kinds = self._members(group), len(self._feedbacks)
        if not len(telling := self._overlaps.telling(members)):
            return found
        patterns = np.zeros((len(guesses), len(members)), dtype=self._patterns.dtype)
        patterns[:, : len(self.own)] = self._patterns.take(guesses, axis=1).T
        bins = patterns.compress(members, axis=1) + np.arange(0, len(guesses) * kinds, kinds)[:, None]
        rows, large = np.divmod((np.bincount(bins.ravel()) > SMALL_GROUP).nonzero()[0], kinds)
        self._budget.spend(50 + patterns.size // 200 + len(large) * (self._overlaps.size + 200) // 500)
        parts = (patterns.take(rows, axis=0) == large.astype(patterns.dtype)[:, None]) & members
        excesses = self._overlaps.excesses(parts, telling)
        for row, pattern, excess in zip(rows.tolist(), large.tolist(), excesses.tolist(), strict=True):
            if excess:
                found[row][pattern] = excess
        return found

    def _members(self, group: Group | Indices) -> Flags:
        members = np.zeros(self._overlaps.width, dtype=np.bool_)
        members.put(group, True)
        return members

    def merits(self, group: Group, demanded: Demands) -> Bytes:
        """For each guess, the groups that it makes, plus one if it is a candidate; 0 if it is not legal."""
        if (merits := self._sweeps.get(group)) is None:
            if len(self._sweeps) == KEPT_SWEEPS:
                del self._sweeps[next(iter(self._sweeps))]
            merits = self._sweeps[group] = self._sweep(group)
        self._budget.spend(demanded.bit_count() * 2)
        while demanded:
            bit = demanded & -demanded
            merits, demanded = merits * self._meeting[bit], demanded - bit
        return merits

    def _sweep(self, group: Group) -> Bytes:
        """With every guess, whatever hard mode demands: the same group comes up under many demands."""
        self._budget.spend(sweep_work(len(group), len(self._legal)))
        rows = np.array(group)
        if group == self.everyone:
            merits = count_groups(self._patterns)
        else:
            merits = count_groups(self._patterns.take(rows, axis=0))
            merit = max(highest(merits), highest(merits.take(self.own)) + 1)
            if merit <= len(group):
                self._overlaps.add(self._members(rows), merit)
        merits[self.own.take(rows)] += 1
        return merits

    def evenest_first(self, group: Group, guesses: Indices) -> Indices:
        """`guesses` by the sum of their squared group sizes."""
        self._budget.spend(30 + len(guesses) * (50 + len(group)) // 100)
        patterns = self._patterns[np.array(group)[:, None], guesses]
        return guesses[sum_of_squares(patterns).argsort(kind="stable")]

    def demands_of(self, guess: int, pattern: int) -> Demands:
        """What this row adds to the demands of hard mode."""
        if not self._hard:
            return 0
        word, colours = self.word(guess), self._feedbacks[pattern]
        revealed = (pattern, *compress(word, _coloured(colours)))  # grey letters demand nothing
        if (bits := self._row_demands.get(revealed)) is None:
            self._budget.spend(10)
            bits = self._row_demands[revealed] = sum(map(self._bit, demands(Row(word, colours))))
        return bits

    def _bit(self, demand: Demand) -> int:
        """A demand that rules out no guess of this table has no bit, so that it splits no memo."""
        if (bit := self._demand_bits.get(demand)) is None:
            meeting = self._lexicon.kernel.meeting(demand)[self._legal]
            bit = self._demand_bits[demand] = 0 if meeting.all() else 1 << len(self._meeting)
            if bit:
                self._meeting[bit] = meeting.view(np.uint8)
        return bit
