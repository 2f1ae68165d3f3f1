"""Optimal play: the search, with its policy on width, work and lost causes."""

from math import inf
from typing import NamedTuple

from solver.engine.budget import Budget
from solver.engine.groups import count_groups
from solver.engine.heuristics import entropy, telling_candidate
from solver.engine.informative import most_informative
from solver.engine.play import play_all
from solver.engine.position import Position
from solver.engine.search import EXACT, NEVER, NO_LIMIT, Found, Search, Width
from solver.engine.table import sweep_work

NARROW = Width(10, 10)  # enough for the known optimum on the classic lists
BEFORE_A_PROOF = Width(10, 3)  # the proof needs only a fair total to start from
# If that finds nothing: a single line, in case the work ran out; then wider, for the way out of a trap.
LAST_RESORTS = (Width(1, 1), Width(100, 10), EXACT)
# The most work for each of those two stages, whatever the budget, unless a proof is asked for.
NARROW_WORK = 3_000_000
LAST_RESORT_WORK = 1_000_000
SWEEPS_PER_SEARCH = 3  # no search ends in less work than this many sweeps of its own position
FEW = 8  # so few candidates can nearly always be told apart at once, which takes no search to see


class Best(NamedTuple):
    """A guess, and the `total` guesses over all candidates from here, this one included.

    `proven`: every other guess was ruled out. `guaranteed`: every candidate is found in the guesses left.
    `total` is None when the budget allowed no search, and `word` is then the pick of `entropy`.
    """

    word: str
    total: int | None
    proven: bool
    guaranteed: bool


def best_guess(
    position: Position, budget: Budget | None = None, *, proof_work: float = 0, limited: bool = True
) -> Best:
    """The guess with the lowest total among those that win in time. The position must have a candidate.

    A narrow search finds a guess. Up to `proof_work` of the budget then goes on an exact search, which
    proves or improves it; `math.inf` makes the result exact. Where nothing wins in time, or `limited` is
    false, the limit of six is dropped, except that a last guess is a candidate.
    """
    budget, size = budget or Budget(), len(position.candidates)
    left = position.guesses_left if limited else NO_LIMIT
    if word := telling_candidate(position):
        return Best(word, 2 * size - 1, proven=True, guaranteed=left >= min(size, 2))
    best = None
    if budget.left == inf or _least_work(position) <= budget.left:
        with budget.capped(inf):
            if size <= FEW and left > 2 and (word := _next_best_to_telling(position, budget)):
                return Best(word, 2 * size, proven=True, guaranteed=True)
            best = _search(Search(position, budget), left, budget, proof_work)
    return best or Best(_most_bits(position, left), None, proven=False, guaranteed=False)


def _least_work(position: Position) -> int:
    return SWEEPS_PER_SEARCH * sweep_work(len(position.candidates), len(position.legal_guesses()))


def _next_best_to_telling(position: Position, budget: Budget) -> str | None:
    """The first guess whose total is 2n: a probe that tells all apart, or a candidate that leaves a pair."""
    lexicon, size, legal = position.lexicon, len(position.candidates), position.legal_guesses()
    budget.spend(sweep_work(size, len(lexicon.guessable)))
    answers = lexicon.indices(position.candidates)
    merits = count_groups(lexicon.kernel.matrix(answers))
    merits[answers] += 1
    found = (merits == size).take(legal)
    return lexicon.word(legal[found.argmax()]) if found.any() else None


def _search(search: Search, left: int, budget: Budget, proof_work: float) -> Best | None:
    if left > 1 and (best := _attempt(search, left, budget, proof_work)):
        return best
    surely_lost = left == 1 or search.exhaustive
    best = _attempt(search, NO_LIMIT, budget, proof_work, candidates_only=left == 1)
    return best and best._replace(proven=best.proven and surely_lost, guaranteed=False)


def _attempt(
    search: Search, left: int, budget: Budget, proof_work: float, *, candidates_only: bool = False
) -> Best | None:
    """The best guess found that wins within `left`."""
    found: list[Found] = []

    def run(width: Width) -> None:
        at_most = min(found).total if found else NEVER - 1
        for improvement in search.improvements(left, width, at_most, candidates_only=candidates_only):
            found.append(improvement)  # one at a time, as the budget may end the search between two

    # Each stage leaves some of the budget to the next, and to dropping the limit.
    with budget.capped(min(budget.left * 3 / 4, NARROW_WORK)):
        run(BEFORE_A_PROOF if proof_work == inf else NARROW)
    with budget.capped(min(budget.left * 3 / 4, max(LAST_RESORT_WORK, proof_work))):
        for width in LAST_RESORTS:
            if not found and not search.exhaustive:
                run(width)
    if found and proof_work and not search.exhaustive:
        with budget.capped(proof_work):
            run(EXACT)
    return Best(min(found).word, min(found).total, search.exhaustive, guaranteed=True) if found else None


def _most_bits(position: Position, left: int) -> str:
    if left > 1:
        return entropy(position)
    lexicon, candidates = position.lexicon, position.candidates
    return most_informative(lexicon, candidates, lexicon.indices(candidates))[0].word


def guess_total(position: Position, guess: str) -> int:
    """The guesses that find every candidate when `guess` (any five letters) is next, with no limit of six."""
    games = play_all(lambda later: best_guess(later, limited=False).word, position, guess)
    return sum(len(game) for _, game in games)
