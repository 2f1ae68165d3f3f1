"""Branch and bound for the fewest total guesses that find every candidate.

The total of a guess is one for each of the n candidates, plus the total of each group that it leaves. A
group of s words takes at least 2s - 1, so a guess that makes k groups takes at least 3n - k, and one fewer
if it is a candidate itself. One sweep over the patterns gives that bound for every guess. Guesses are
tried from the lowest bound up, and each is dropped as soon as its groups cost as much as the best so far.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from solver.engine.budget import Budget
from solver.engine.groups import highest
from solver.engine.patterns import PATTERNS, Bytes, Indices
from solver.engine.position import Position
from solver.engine.rules import WIN
from solver.engine.table import Demands, Excesses, Group, Table

NEVER = 1 << 40  # the total of a position that cannot be won in time
NO_LIMIT = 1 << 20  # as a number of guesses

OWN_WORDS_LIMIT = 20  # a larger group is hardly ever told apart by one of its own words
MOSTLY_APART = 8  # a sweep of a group finds about one more guess for each word beyond this many
WORTH_ORDERING = 20  # after this many guesses the best is all but surely found, and the rest need no order
AT_ONCE = 64  # guesses that are held against the earlier sweeps in one step
WON = PATTERNS[WIN]  # of five letters


class Width(NamedTuple):
    """How many guesses are tried in the search's own position, and in each later one."""

    first: int
    later: int


EXACT = Width(NO_LIMIT, NO_LIMIT)


class Found(NamedTuple):
    """A guess with its total. Of two from one search, the lesser is the better."""

    total: int
    tie_break: int
    word: str


def fewest_guesses(size: int, branches: int, left: int) -> int:
    """A floor for `size` candidates when no guess leaves more than `branches` groups: fill such a tree."""
    total, room = 0, 1
    for turn in range(1, left + 1):
        found = min(size, room)
        total, size, room = total + turn * found, size - found, room * branches
        if not size:
            return total
    return NEVER


@dataclass(slots=True, eq=False)
class Node:
    """A position with two guesses left or more. Its total is at least `floor`; exactly that, if `settled`."""

    group: Group
    left: int
    demanded: Demands
    floor: int
    swept: bool = False
    settled: bool = False
    searched: bool = False


class Search:
    """One search from one position. Its memo lives and dies with it, so no result depends on another."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self._table = Table(position, budget)
        self._nodes: dict[tuple[Group, int, Demands], Node] = {}
        self._width = EXACT
        self._passed_over = False
        self.exhaustive = False

    def improvements(
        self, left: int, width: Width, at_most: int, *, candidates_only: bool
    ) -> Iterator[Found]:
        """Ever better guesses that win within `left` and cost `at_most`. The last is the best.

        At the end, `exhaustive` says whether every guess that `width` left untried had been ruled out.
        Raises `OutOfWork` when the budget is spent.
        """
        if self._passed_over:
            # A narrower search's floors are only guesses; those of a sweep hold at any width.
            self._nodes = {key: node for key, node in self._nodes.items() if not node.searched}
        self._width, self._passed_over, self.exhaustive = width, False, False
        yield from self._improvements(Node(self._table.everyone, left, 0, 0), at_most, candidates_only)
        self.exhaustive = not self._passed_over

    def exact_total(self, left: int, to_beat: int) -> int:
        """The lowest total within `left` if that is under `to_beat`; otherwise a floor that is not.

        It names no guess, so it has no ties to settle. The search must be a new one.
        """
        root = Node(self._table.everyone, left, 0, 0)
        return root.floor if self._sweep(root) >= to_beat or root.settled else self._total(root, to_beat)

    def _improvements(self, root: Node, best: int, candidates_only: bool) -> Iterator[Found]:
        """Like `_total`, but it names the guesses, and an equal total goes to the earlier word."""
        merits = self._table.merits(root.group, 0)
        if candidates_only:
            merits = merits * np.isin(np.arange(len(merits)), self._table.own)
        floor, leader, tried = self._sweep(root), len(merits), 0
        for tier, guesses in self._tiers(root, merits):
            if (bound := max(tier, floor)) > best:
                return
            rivals = guesses[guesses < leader] if bound == best else guesses
            for guess, excesses in self._in_order(root, tier, rivals, tried):
                to_beat = best + (guess < leader)
                if bound >= to_beat:
                    continue
                if tried >= self._width.first and bound < best:
                    self._passed_over = True
                    return
                tried += 1
                if (total := self._total_with(root, guess, tier, excesses, to_beat)) < to_beat:
                    best, leader = total, guess
                    yield Found(total, guess, self._table.word(guess))

    def _total(self, node: Node, to_beat: int) -> int:
        """The node's total if that is under `to_beat`; otherwise `to_beat`, which is then a floor."""
        best, tried, width = to_beat, 0, self._width.later
        for bound, guesses in self._tiers(node, self._table.merits(node.group, node.demanded)):
            if max(bound, node.floor) >= best:
                break
            for guess, excesses in islice(self._in_order(node, bound, guesses, tried), width - tried):
                best = min(best, self._total_with(node, guess, bound, excesses, best))
                if max(bound, node.floor) >= best:
                    break
            tried += len(guesses)
            if tried > width:
                self._passed_over |= max(bound, node.floor) < best
                break
        node.floor, node.settled, node.searched = best, best < to_beat, True
        return best

    def _total_with(self, node: Node, guess: int, bound: int, excesses: Excesses, to_beat: int) -> int:
        """The total when `guess` comes first, if that is under `to_beat`; otherwise a floor that is not.

        The floors of its groups are raised in rounds, cheapest first: by the `excesses` that earlier sweeps
        prove, by their own words, from the memo, by a sweep, by a search. Few guesses reach the last round.
        """
        total = bound + sum(excesses.values())
        if total >= to_beat:
            return total
        parts, open_parts = self._table.split(node.group, guess), []
        large = [(len(part), pattern) for pattern, part in parts.items() if len(part) > 2]
        for size, pattern in sorted(large, reverse=True):
            group = tuple(parts[pattern])
            if pattern in excesses:
                floor, settled = 2 * size - 1 + excesses[pattern], False
            else:
                floor, settled = self._floor_by_own_words(group, node.left - 1)
                total += floor - (2 * size - 1)
                if total >= to_beat:
                    return total
            if not settled:
                open_parts.append((pattern, group, floor))
        children = []
        for pattern, group, floor in open_parts:
            demanded = node.demanded | self._table.demands_of(guess, pattern)
            children.append(child := self._node(group, node.left - 1, demanded, floor))
            total += child.floor - floor
        if total >= to_beat:
            return total
        # First the group just large enough to close the gap: a sweep's work grows as its size squared.
        enough = MOSTLY_APART + to_beat - total
        for child in sorted(children, key=lambda child: abs(3 * len(child.group) - child.floor - enough)):
            if total < to_beat and not child.swept:
                others = total - child.floor
                total = others + self._sweep(child)
        for child in children:  # largest first: it is the likeliest to be over, or lost
            if total < to_beat and not child.settled:
                others = total - child.floor
                total = others + self._total(child, NEVER if to_beat == NEVER else to_beat - others)
        return total

    def _node(self, group: Group, left: int, demanded: Demands, floor: int) -> Node:
        """The memo's node for a position whose total is at least `floor`."""
        key = group, min(left, len(group)), demanded  # no sensible game has more guesses than candidates
        node = self._nodes.get(key) or self._nodes.setdefault(key, Node(*key, floor))
        node.floor = max(node.floor, floor)
        return node

    def _floor_by_own_words(self, group: Group, left: int) -> tuple[int, bool]:
        """A floor for three candidates or more, and whether it is their total."""
        size = len(group)
        if size > OWN_WORDS_LIMIT:
            return 2 * size - 1, False
        most = self._table.most_groups_by_own_word(group)
        if most == size:
            return 2 * size - 1, True
        # Now no guess does better than 2n, which a candidate reaches if it leaves just one pair.
        return 2 * size, most == size - 1 and left > 2

    def _sweep(self, node: Node) -> int:
        """Raise the node's floor to the lowest bound of any guess."""
        merits = self._table.merits(node.group, node.demanded)
        size = len(node.group)
        if node.left > 2:
            node.floor = 3 * size - highest(merits)
        else:
            node.floor, _ = next(self._tiers(node, merits), (NEVER, None))
        if (3 * size - node.floor - 2) ** 2 < size:  # a trap: every guess makes very few groups
            branches = merits.copy()
            branches[self._table.own.take(node.group)] -= 2
            node.floor = max(node.floor, fewest_guesses(size, highest(branches), node.left))
        # Up to 2n, the guess with that bound leaves no group that could cost more than was allowed for it.
        node.swept, node.settled = True, node.floor <= 2 * size
        return node.floor

    def _tiers(self, node: Node, merits: Bytes) -> Iterator[tuple[int, Indices]]:
        """Each bound, lowest first, with the guesses that have it. Those that tell nothing are left out."""
        size = len(node.group)
        for merit in range(highest(merits), size - 1 if node.left == 2 else 1, -1):
            in_tier = merits == merit
            if node.left == 2 and merit == size:  # with one guess to follow, a candidate may not leave a pair
                in_tier[self._table.own.take(node.group)] = False
            if len(guesses := in_tier.nonzero()[0]):
                yield 3 * size - merit, guesses

    def _in_order(
        self, node: Node, bound: int, guesses: Indices, tried: int
    ) -> Iterator[tuple[int, Excesses]]:
        """The guesses of one tier, each with what the sweeps so far prove of its groups."""
        if bound <= 2 * len(node.group):
            guesses = guesses[:1]  # each of them reaches the bound, so the first is the best
        elif len(guesses) > 1 and (tried < WORTH_ORDERING or self._width != EXACT):
            guesses = self._table.evenest_first(node.group, guesses)
        for start in range(0, len(guesses), AT_ONCE):
            some = guesses[start : start + AT_ONCE]
            yield from zip(some.tolist(), self._table.excesses(node.group, some), strict=True)
