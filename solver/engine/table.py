"""The patterns that one search works on, and the questions it asks of them.

Inside a search a candidate is a row of the table and a guess is a column, both in tie-break order.
"""

from collections import defaultdict
from operator import itemgetter

import numpy as np

from solver.engine.budget import Budget
from solver.engine.groups import PAIRWISE_LIMIT, count_groups, sum_of_squares
from solver.engine.patterns import FEEDBACKS, Bytes, Flags, Indices
from solver.engine.position import Position
from solver.engine.rules import Demand, Row, demands

Group = tuple[int, ...]
Demands = int  # a bit for each demand of hard mode that has arisen since the search's own position

KEPT_SWEEPS = 256


def sweep_work(candidates: int, guesses: int) -> int:
    """The work of counting the groups of every guess."""
    return 20 + 3 * candidates + candidates * min(candidates + 4, PAIRWISE_LIMIT) * guesses // 25_000


class Table:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._lexicon, self._hard, self._budget = position.lexicon, position.hard, budget
        self._legal = position.legal_guesses()
        budget.spend(40 + len(position.candidates) * len(self._lexicon.guessable) // 2000)
        answers = self._lexicon.indices(position.candidates)
        self._patterns = self._lexicon.kernel.matrix(answers)
        if len(self._legal) < self._patterns.shape[1]:
            self._patterns = self._patterns.take(self._legal, axis=1)
        self.everyone: Group = tuple(range(len(answers)))
        self.own: Indices = np.searchsorted(self._legal, answers)  # each candidate as a guess
        self._own_columns = [column.tobytes() for column in self._patterns.take(self.own, axis=1).T]
        self._sweeps: dict[tuple[Group, Demands], Bytes] = {}
        self._own_groups: dict[Group, int] = {}
        self._row_demands: dict[tuple[int, int], Demands] = {}
        self._demand_bits: dict[Demand, int] = {}
        self._meeting: dict[int, Flags] = {}

    def word(self, guess: int) -> str:
        return self._lexicon.word(self._legal[guess])

    def guess(self, word: str) -> int:
        """The inverse of `word`."""
        return int(np.searchsorted(self._legal, self._lexicon.indices([word])[0]))

    def split(self, group: Group, guess: int) -> dict[int, list[int]]:
        """The group's candidates by the pattern that they give to `guess`."""
        self._budget.spend(10 + len(group) // 4)
        column, parts = self._patterns[:, guess].tobytes(), defaultdict(list)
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

    def merits(self, group: Group, demanded: Demands) -> Bytes:
        """For each guess, the groups that it makes, plus one if it is a candidate; 0 if it is not legal."""
        if (merits := self._sweeps.get((group, demanded))) is not None:
            return merits
        if demanded:
            met = [flags for bit, flags in self._meeting.items() if demanded & bit]
            legal = np.logical_and.reduce(met).nonzero()[0]
            self._budget.spend(20 + sweep_work(len(group), len(legal)) + len(group) * len(legal) // 1000)
            merits = np.zeros(len(self._legal), dtype=np.uint8)
            merits[legal] = count_groups(self._patterns.take(group, axis=0).take(legal, axis=1))
        else:
            self._budget.spend(sweep_work(len(group), len(self._legal)))
            rows = self._patterns if group == self.everyone else self._patterns.take(group, axis=0)
            merits = count_groups(rows)
        merits[self.own.take(group)] += 1
        if len(self._sweeps) == KEPT_SWEEPS:
            del self._sweeps[next(iter(self._sweeps))]
        self._sweeps[group, demanded] = merits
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
        if (bits := self._row_demands.get((guess, pattern))) is None:
            self._budget.spend(10)
            bits = sum(map(self._bit, demands(Row(self.word(guess), FEEDBACKS[pattern]))))
            self._row_demands[guess, pattern] = bits
        return bits

    def _bit(self, demand: Demand) -> int:
        """A demand that rules out no guess of this table has no bit, so that it splits no memo."""
        if (bit := self._demand_bits.get(demand)) is None:
            meeting = self._lexicon.kernel.meeting(demand)[self._legal]
            bit = self._demand_bits[demand] = 0 if meeting.all() else 1 << len(self._meeting)
            if bit:
                self._meeting[bit] = meeting
        return bit
