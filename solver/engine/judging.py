"""What a guess is worth from a position, for advice and reviews alike, within a fixed amount of work."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from solver.engine.budget import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.optimal import best_guess
from solver.engine.position import Position
from solver.engine.weighted.estimates import best_estimate, cost_of_loss, estimated_mean
from solver.engine.weighted.odds import Odds
from solver.engine.weighted.planner import QUICK, THOROUGH, Plan, Planner

MAX_PLANNED = 1500  # more candidates than this are judged by estimates
MAX_TABLE_BYTES = 20 << 20  # and so are fewer, in a long list of long words
LINE_WORK = 300_000  # the most for playing out one guess; nearly all need under a tenth of it
PLAN_WORK = 20_000  # no further guess is played out once this much is spent
THOROUGH_SIZE, THOROUGH_WORK = 40, 6_000

# Each exact search has work in proportion to its candidates, so one guess's groups cost a bounded sum.
MAX_SEARCHED = 300
WORK_PER_CANDIDATE = 200
GROUP_PROOF_WORK = 1_000  # for each position that a guess could lead to
TURN_PROOF_WORK = 15_000  # for a position that the player is in
UNLIMITED = 20  # as a number of guesses left


class Outlook(NamedTuple):
    """A guess, and the `mean` guesses from here if the rest is played well and a lost game counts as ten.

    `lost` is the chance of losing, or None where the mean is only an estimate.
    """

    word: str
    mean: Fraction
    lost: Fraction | None
    proven: bool = False

    @property
    def guaranteed(self) -> bool:
        return self.lost == 0

    @property
    def win_chance(self) -> float | None:
        return None if self.lost is None else float(1 - self.lost)

    def total(self, candidates: int) -> int | Fraction:
        """The guesses over that many candidates: a whole number, where they are equally likely."""
        total = self.mean * candidates
        return total.numerator if total.denominator == 1 else total


class Judge(Protocol):
    def best(self, *, everyday: bool = False) -> Outlook:
        """The best legal guess found."""

    def outlook(self, word: str) -> Outlook:
        """For any letters, a word or not."""


class WeighingJudge:
    """For candidates of any weights."""

    def __init__(self, odds: Odds, left: int | None = None, *, work: int | None = None) -> None:
        self._odds, self._left = odds, left or odds.position.guesses_left
        self._work, self._budget = PLAN_WORK if work is None else work, Budget()
        row_bytes = len(odds.position.lexicon.guessable) * odds.position.lexicon.coding.dtype.itemsize
        self._searchable = len(odds.answers) <= min(MAX_PLANNED, MAX_TABLE_BYTES // row_bytes)

    def best(self, *, everyday: bool = False) -> Outlook:
        odds = self._odds
        if self._left == 1 or len(odds.answers) <= 2:
            return self.outlook(odds.words[0])._replace(proven=True)
        if not self._searchable:
            return self.outlook(best_estimate(odds, self._left, everyday=everyday))
        budget, began = self._budget, self._budget.spent
        found: list[tuple[Plan, str]] = []
        with budget.capped(LINE_WORK):
            search = self._planner.improvements(everyday=everyday)
            found.append(next(search))
        if not found:
            self._searchable = False
            return self.best(everyday=everyday)
        proven = self._follow(search, found, self._work - (budget.spent - began))
        if not proven and len(odds.answers) <= THOROUGH_SIZE:
            self._planner.begin(THOROUGH)
            search = self._planner.improvements(everyday=everyday)
            if not (proven := self._follow(search, found, min(self._work, THOROUGH_WORK))):
                self._planner.begin(QUICK)
        plan, word = min(found, key=itemgetter(0))
        return self._outlook(word, plan)._replace(proven=proven)

    def _follow(self, search: Iterator[tuple[Plan, str]], found: list[tuple[Plan, str]], work: int) -> bool:
        """Add what `search` finds within `work`, and say whether it ruled out every other guess."""
        with self._budget.capped(work):
            for improvement in search:
                found.append(improvement)  # one at a time, as the budget may end the search between two
            return self._planner.exhaustive
        return False

    def outlook(self, word: str) -> Outlook:
        odds = self._odds
        if self._left == 1:
            lost = odds.total - odds.weight_of(word)
            return self._outlook(word, Plan(odds.total + (cost_of_loss(1) - 1) * lost, lost))
        if len(odds.answers) <= 2 and word == odds.words[0]:
            return self._outlook(word, Plan(2 * odds.total - int(odds.weights[0]), 0))
        if self._searchable:
            with self._budget.capped(LINE_WORK):
                return self._outlook(word, self._planner.plan_with(word))
        return Outlook(word, estimated_mean(odds, self._left, word), None)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._odds, self._left, self._budget)

    def _outlook(self, word: str, plan: Plan) -> Outlook:
        return Outlook(word, Fraction(plan.total, self._odds.total), Fraction(plan.lost, self._odds.total))


# Every game begins there, and its best guesses follow from the lexicon alone.
_openings: WeakKeyDictionary[Lexicon, dict[tuple[bool, bool], Outlook]] = WeakKeyDictionary()


class ExactJudge:
    """For equally likely candidates: the exact search wherever it finds a sure win, so totals are its own."""

    def __init__(self, position: Position, opener: OpenerTotal | None, *, limited: bool) -> None:
        self._position, self._opener, self._limited = position, opener, limited

    def best(self, *, everyday: bool = False) -> Outlook:
        position = self._position
        if len(position.candidates) <= MAX_SEARCHED:
            return self._best(position._replace(everyday=everyday or position.everyday), TURN_PROOF_WORK)
        if (opener := self._opener) and (not everyday or position.lexicon.is_everyday(opener.word)):
            size = len(position.candidates)
            return Outlook(
                opener.word, Fraction(opener.total, size), Fraction(opener.failed, size), opener.proven
            )
        known, key = _openings.setdefault(position.lexicon, {}), (position.hard, everyday)
        if key not in known:
            known[key] = self.outlook(best_estimate(Odds(position), position.guesses_left, everyday=everyday))
        return known[key]

    def outlook(self, word: str) -> Outlook:
        size = len(self._position.candidates)
        mean, lost, estimated = Fraction(1), Fraction(0), False
        for outcome in self._position.outcomes(word):
            rest, share = self._best(outcome, GROUP_PROOF_WORK), Fraction(len(outcome.candidates), size)
            mean, lost = mean + share * rest.mean, lost + share * (rest.lost or 0)
            estimated |= rest.lost is None
        return Outlook(word, mean, None if estimated else lost)

    def _best(self, position: Position, proof_work: int) -> Outlook:
        size, work = len(position.candidates), len(position.candidates) * WORK_PER_CANDIDATE + proof_work
        if size <= MAX_SEARCHED:
            best = best_guess(position, Budget(work), proof_work=proof_work, limited=self._limited)
            if best.total and best.guaranteed:
                return Outlook(best.word, Fraction(best.total, size), Fraction(0), best.proven)
        return WeighingJudge(Odds(position), None if self._limited else UNLIMITED, work=proof_work).best()


def even_judge(position: Position, opener: OpenerTotal | None = None, *, limited: bool = True) -> Judge:
    """For equally likely candidates. `opener` is the bank's best, where that is known."""
    in_reach = len(position.candidates) <= MAX_SEARCHED or position.is_start
    # With two guesses left, one sweep settles everything.
    if in_reach and (position.guesses_left > 2 or not limited):
        return ExactJudge(position, opener, limited=limited)
    return WeighingJudge(Odds(position), None if limited else UNLIMITED)
