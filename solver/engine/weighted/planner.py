"""The search for the fewest expected guesses. A total adds up each candidate's weight times its guesses.

In each position the guesses with the best estimates are played out, until the bounds rule out the rest or
enough have been tried. `solver.engine.search` does the same for equal weights and sure wins, and far quicker.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from solver.engine.budget import Budget
from solver.engine.rules import Row, demands
from solver.engine.weighted.estimates import cost_of_loss
from solver.engine.weighted.odds import Odds
from solver.engine.weighted.table import Node, WeightedTable, as_sequence

SHORTLIST_PER_TRY = 12
TRAP_TRIES = 4  # times as many tries, while the best line so far loses games


class Effort(NamedTuple):
    """How many guesses are played out in the first position and in later ones, and what gain is too small."""

    first: int
    later: int
    negligible: float  # in guesses on average


QUICK = Effort(10, 2, 0.001)
THOROUGH = Effort(100, 100, 0)


class Plan(NamedTuple):
    """Of two, the lesser is the better. `lost` is the weight that is not found in time."""

    total: int
    lost: int


class Planner:
    """One position, with a memo that serves every question about it. Any step may raise `OutOfWork`."""

    def __init__(self, odds: Odds, left: int, budget: Budget) -> None:
        self._odds, self._budget, self._table = odds, budget, WeightedTable(odds, budget)
        self._weights: list[int] = odds.weights.tolist()
        self._coding = odds.position.lexicon.coding
        self._root = Node(tuple(range(len(self._weights))), left, frozenset())
        self.begin(QUICK)

    def begin(self, effort: Effort) -> None:
        """From here, `exhaustive` stays true until a guess that might be better is passed over."""
        self._effort, self._negligible = effort, effort.negligible * self._odds.total
        self._plans: dict[Node, Plan] = {}
        self.exhaustive = True

    def improvements(self, *, everyday: bool) -> Iterator[tuple[Plan, str]]:
        """Ever better first guesses; the last is the best. `everyday` restricts this guess alone."""
        search = self._search(self._root, self._effort.first, everyday or self._odds.position.everyday)
        return ((plan, self._table.word(guess)) for plan, guess in search)

    def plan_with(self, word: str) -> Plan:
        """The plan that begins with any letters, a word or not."""
        column = as_sequence(self._odds.position.lexicon.kernel.column(word, self._odds.answers))
        return self._play(self._root, word, column, None)

    def _best(self, node: Node) -> Plan:
        if node.left == 1:
            lost = sum(map(self._weights.__getitem__, node.group[1:]))
            return Plan(self._weights[node.group[0]] + cost_of_loss(1) * lost, lost)
        if node not in self._plans:
            self._plans[node], _ = min(self._search(node, self._effort.later, self._odds.position.everyday))
        return self._plans[node]

    def _search(self, node: Node, tries: int, everyday: bool) -> Iterator[tuple[Plan, int]]:
        table, best = self._table, None
        [(bound, own)], floor = table.own_words(node, itemgetter(*node.group)(self._weights), everyday)
        if bound <= floor + self._negligible:
            yield (best := self._play(node, table.word(own), table.column(own), None)), own
            if self._rules_out(best, floor):
                return
        shortlist, floor = table.sweep(node, tries * SHORTLIST_PER_TRY, best.total if best else inf, everyday)
        tried = 0
        for bound, guess in shortlist:
            if best and self._rules_out(best, bound):
                continue
            if best and tried >= tries * (TRAP_TRIES if best.lost > self._negligible else 1):
                self.exhaustive = False
                return
            tried += 1
            plan = self._play(node, table.word(guess), table.column(guess), best)
            if best is None or plan < best:
                yield (best := plan), guess
        self.exhaustive &= best is not None and best.total <= floor

    def _rules_out(self, best: Plan, floor: float) -> bool:
        """Whether guesses that cost `floor` or more can be passed over."""
        if best.total > floor + self._negligible:
            return False
        self.exhaustive &= best.total <= floor
        return True

    def _play(self, node: Node, word: str, column: Sequence[int], to_beat: Plan | None) -> Plan:
        """The plan that begins with `word`; or, as soon as it cannot beat `to_beat`, that one."""
        self._budget.spend(15 + len(node.group))
        parts: defaultdict[int, list[int]] = defaultdict(list)
        for candidate in node.group:
            parts[column[candidate]].append(candidate)
        total, lost, left, weight_of, open_parts = 0, 0, node.left - 1, self._weights.__getitem__, []
        for pattern, part in parts.items():
            weight = sum(map(weight_of, part))
            least = 0 if pattern == self._coding.won else 2 * weight - weight_of(part[0])
            total += weight + least
            if len(part) > min(2, left):
                open_parts.append((least, pattern, tuple(part)))
        for least, pattern, group in sorted(open_parts, reverse=True):
            if to_beat and total > to_beat.total:
                return to_beat
            demanded = node.demanded
            if self._odds.position.hard and left > 1:
                self._budget.spend(10)
                demanded = demanded.union(demands(Row(word, self._coding.feedbacks[pattern])))
            plan = self._best(Node(group, left, demanded))
            total, lost = total + plan.total - least, lost + plan.lost
        return Plan(total, lost)
