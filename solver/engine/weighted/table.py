"""The patterns that one weighted search works on, and the bounds that they give.

After any guess, only the heaviest word of each group can be found with the next. So its total is at
least one for itself if it fits, two for those leading words, and three, or a loss, for all the rest.
"""

from array import array
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from solver.engine.budget import Budget
from solver.engine.groups import count_groups
from solver.engine.patterns import Bytes, Flags, Indices
from solver.engine.rules import Demand
from solver.engine.weighted.estimates import cost_of_loss, estimated_totals, most
from solver.engine.weighted.odds import PLAUSIBLE, Odds, count_heavy, likeliest_first

Group = tuple[int, ...]  # places in `Odds.answers`, so heaviest first
Demands = frozenset[Demand]

MANY_ROWS = 200  # beyond this it is quicker to pick the columns before the patterns are worked out
OWN_WORDS = 5  # how many of a group's likeliest words are looked at before any sweep
ALL_SWEPT = 16  # a larger group's light words are left out of its sweep
MOST_BOUNDED = 64  # a sweep of more words only counts groups


class Node(NamedTuple):
    """A position with two candidates or more, and two guesses left or more."""

    group: Group
    left: int
    demanded: Demands

    @property
    def third(self) -> int:
        """The least that a word costs if neither this guess nor the next finds it."""
        return 3 if self.left > 2 else cost_of_loss(self.left)


class Shortlist(NamedTuple):
    """Pairs of a bound and its guess, the most promising first. No other has a total under `floor`."""

    guesses: list[tuple[int, int]]
    floor: float


class WeightedTable:
    """A candidate is a row, and a guess is a column in the order of `likeliest_first`."""

    def __init__(self, odds: Odds, budget: Budget) -> None:
        lexicon = self._lexicon = odds.position.lexicon
        self._weights, self._budget = odds.weights, budget
        self._guesses = likeliest_first(lexicon, odds.position.legal_guesses())
        budget.spend(500 + len(odds.answers) * (len(lexicon.guessable) + 2 * len(self._guesses)) // 2000)
        if len(odds.answers) > MANY_ROWS:
            self._patterns = lexicon.kernel.matrix(odds.answers, self._guesses)
        else:
            self._patterns = lexicon.kernel.matrix(odds.answers).take(self._guesses, axis=1)
        columns = np.empty(len(lexicon.guessable), dtype=np.intp)
        columns[self._guesses] = np.arange(len(self._guesses))
        self._own: list[int] = columns[odds.answers].tolist()  # each candidate as a guess
        self._everyday = lexicon.everyday[self._guesses]
        self._columns: dict[int, Sequence[int]] = {}
        self._meeting: dict[Demand, Flags] = {}

    def word(self, guess: int) -> str:
        return self._lexicon.word(self._guesses[guess])

    def column(self, guess: int) -> Sequence[int]:
        if guess not in self._columns:
            self._columns[guess] = as_sequence(self._patterns[:, guess])
        return self._columns[guess]

    def own_words(self, node: Node, weights: Sequence[int], everyday: bool) -> Shortlist:
        """The most promising of the group's likeliest words. It needs no sweep."""
        self._budget.spend(20 + len(weights))
        whole, third, bounds = sum(weights), node.third, []
        pick, lightest_first = itemgetter(*reversed(node.group)), weights[::-1]
        for candidate, weight in zip(node.group[:OWN_WORDS], weights, strict=False):
            guess = self._own[candidate]
            if not everyday or weight * PLAUSIBLE >= weights[0] or self._everyday[guess]:
                leading = sum(dict(zip(pick(self.column(guess)), lightest_first, strict=True)).values())
                bounds.append((third * whole - (third - 2) * leading - weight, guess))
                if leading == whole:  # it tells all apart, so no lighter word does better
                    break
        bounds.sort(key=itemgetter(0))
        untried = 2 * whole - (weights[OWN_WORDS] if len(weights) > OWN_WORDS else 0)
        return Shortlist(bounds[:1], min([untried, *[bound for bound, _ in bounds[1:]]]))

    def sweep(self, node: Node, count: int, to_beat: float, everyday: bool) -> Shortlist:
        """Up to `count` guesses that might cost under `to_beat`."""
        rows = np.array(node.group)
        weights, own = self._weights[rows], np.array(itemgetter(*node.group)(self._own))
        allowed = self._everyday.copy() if everyday else np.ones_like(self._everyday)
        allowed[own[weights * PLAUSIBLE >= weights[0]]] = True
        for demand in node.demanded:
            allowed &= self._meets(demand)
        guesses, won = np.flatnonzero(allowed), np.zeros(len(allowed), dtype=np.intp)
        won[own] = weights
        merits, bounds = self._bounds(node, guesses, weights, won[guesses])
        hopeful = np.flatnonzero((bounds < to_beat) & (merits > 0))
        chosen = hopeful[most(merits[hopeful], count)]
        floor = min(to_beat, int(np.delete(bounds, chosen).min()) if len(chosen) < len(hopeful) else to_beat)
        if len(chosen) > 1:
            self._budget.spend(100 + len(chosen) * (400 + 3 * len(rows)) // 200)
            totals = estimated_totals(
                self._patterns[rows[:, None], guesses[chosen]], weights, node.left, self._lexicon.coding.won
            )
            chosen = chosen[np.argsort(totals.round(6), kind="stable")]
        return Shortlist(list(zip(bounds[chosen].tolist(), guesses[chosen].tolist(), strict=True)), floor)

    def _bounds(
        self, node: Node, guesses: Indices, weights: Indices, won: Indices
    ) -> tuple[Indices, Indices]:
        """Each guess's merit, which is 0 if it tells nothing, and its bound."""
        swept, whole = len(weights) if len(weights) <= ALL_SWEPT else count_heavy(weights), int(weights.sum())
        patterns, columns = self._patterns.take(node.group[:swept], axis=0), guesses
        if node.demanded:
            patterns, columns = patterns.take(guesses, axis=1), np.arange(len(guesses))
        self._budget.spend(200 + 5 * swept + patterns.size * (min(swept, MOST_BOUNDED) + 30) // 25_000)
        if swept > MOST_BOUNDED:
            return count_groups(patterns)[columns].astype(np.intp) - (won == 0), 2 * whole - won
        # The words that are not swept are taken to stand alone, which can only lower a bound.
        leading = leading_weight(patterns, weights[:swept])[columns] + int(weights[swept:].sum())
        gain = (node.third - 2) * leading + won
        return gain - (node.third - 2) * int(weights[0]), node.third * whole - gain

    def _meets(self, demand: Demand) -> Flags:
        if demand not in self._meeting:
            self._meeting[demand] = self._lexicon.kernel.meeting(demand)[self._guesses]
        return self._meeting[demand]


def as_sequence(patterns: Bytes) -> Sequence[int]:
    """In the form that Python indexes quickest."""
    return patterns.tobytes() if patterns.itemsize == 1 else array("H", patterns.tobytes())


def leading_weight(patterns: Bytes, weights: Indices) -> Indices:
    """For each column, the weight of the first row that has each pattern, added up."""
    leads = np.ones(patterns.shape, dtype=np.bool_)
    for gap in range(1, len(patterns)):
        leads[gap:] &= patterns[gap:] != patterns[:-gap]
    # Single precision is exact for these whole numbers, and several times as quick.
    return (weights.astype(np.float32) @ leads.astype(np.float32)).astype(np.intp)
