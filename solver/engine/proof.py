"""The proof that one opener is the best of all, in batches that may run anywhere, in any order, or twice.

    leader = None
    for batch in opener_batches(lexicon):
        leader = best_of(lexicon, batch, leader)

A batch that is given an outdated leader only takes longer: `leading` picks the same winner in the end.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from solver.engine.budget import Budget
from solver.engine.heuristics import telling_candidate
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position, start
from solver.engine.rules import MAX_GUESSES
from solver.engine.scores import rank_openers
from solver.engine.search import NEVER, NO_LIMIT, Search
from solver.engine.sieve import Sieve

# The likeliest openers come first and take the longest to rule out, so the batches start small and grow.
FIRST_BATCH = 4
LARGEST_BATCH = 512  # several seconds on a full list, so that building a `Sieve` for each is a small share


class Opening(NamedTuple):
    """An opener, and a total that play from it reaches. `guaranteed`: that play wins every game in time."""

    word: str
    total: int
    guaranteed: bool = True


def opener_batches(lexicon: Lexicon) -> list[tuple[str, ...]]:
    """Every guessable word once, the likeliest first. The batches follow from the lexicon alone."""
    words = [word for word, _ in rank_openers(lexicon, "bits")]
    batches, done = [], 0
    while done < len(words):
        size = min(FIRST_BATCH + done // 5, LARGEST_BATCH)
        batches.append(tuple(words[done : done + size]))
        done += size
    return batches


def leading(lexicon: Lexicon, openings: Iterable[Opening]) -> Opening:
    """The best: winning every game in time counts first, then the total, then the lexicon's order."""
    return min(openings, key=lambda each: (not each.guaranteed, each.total, _place(lexicon, each.word)))


def best_of(
    lexicon: Lexicon, openers: Sequence[str], leader: Opening | None = None, *, hard: bool = False
) -> Opening:
    """The best of `leader` and of exact play from each of `openers`, which must be guessable.

    The leader's total need not be the lowest for its word: a narrow search's will do. With no leader, the
    first opener is searched to the end, which takes far longer for a poor one than ruling it out.
    """
    return _best_of(Sieve(lexicon), start(lexicon, hard=hard), openers, leader)


def prove_opener(
    lexicon: Lexicon, *, hard: bool = False, on_openers: Callable[[int], None] = lambda count: None
) -> Opening:
    """The best of all openers. `on_openers` is told how many more have been dealt with, batch by batch."""
    sieve, board, (first, *others) = Sieve(lexicon), start(lexicon, hard=hard), opener_batches(lexicon)
    leader = _best_of(sieve, board, first, None)
    on_openers(len(first))
    for batch in others:
        leader = _best_of(sieve, board, batch, leader)
        on_openers(len(batch))
    return leader


def _best_of(sieve: Sieve, board: Position, openers: Sequence[str], leader: Opening | None) -> Opening:
    for guaranteed, left in ((True, MAX_GUESSES), (False, NO_LIMIT)):
        for word in openers:
            to_beat = NEVER
            if leader and leader.guaranteed == guaranteed:
                to_beat = _to_beat(board.lexicon, word, leader)
            if (total := _total(sieve, board, word, left, to_beat)) < to_beat:
                leader = Opening(word, total, guaranteed)
        if leader and leader.guaranteed == guaranteed:
            return leader
    raise ValueError("There is no opener to try, and no leader.")


def _total(sieve: Sieve, board: Position, opener: str, left: int, to_beat: int) -> int:
    """The lowest total from `opener` if that is under `to_beat`; otherwise a floor that is not."""
    floors = sieve.floors(opener, to_beat)
    total = len(board.candidates) + sum(floors.values())
    if total >= to_beat:
        return total
    # Smallest first: those are quickly settled, and leave less to be proven of the large ones.
    for outcome in sorted(board.outcomes(opener), key=lambda outcome: len(outcome.candidates)):
        if total < to_beat and not telling_candidate(outcome):
            others = total - floors[board.lexicon.coding.patterns[outcome.rows[-1].feedback]]
            allowed = NEVER if to_beat == NEVER else to_beat - others
            total = others + Search(outcome, Budget()).exact_total(left - 1, allowed)
    return total


def _to_beat(lexicon: Lexicon, word: str, leader: Opening) -> int:
    """An equal total is enough for a word that comes earlier."""
    return leader.total + (_place(lexicon, word) < _place(lexicon, leader.word))


def _place(lexicon: Lexicon, word: str) -> int:
    return int(lexicon.indices([word])[0])
