"""The proof that one opener is the best of all, in batches that may run anywhere, in any order, or twice.

    leader = None
    for batch in opener_batches(lexicon):
        leader = best_of(lexicon, batch, leader)

A batch that is given an outdated leader only takes longer: `leading` picks the same winner in the end.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from solver.engine.budget import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.position import start
from solver.engine.rules import MAX_GUESSES
from solver.engine.scores import rank_openers
from solver.engine.search import NEVER, NO_LIMIT, Search

# The likeliest openers come first and take the longest to rule out, so the batches start small and grow.
FIRST_BATCH = 4
LARGEST_BATCH = 128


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
        size = min(FIRST_BATCH + done // 8, LARGEST_BATCH)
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
    search = Search(start(lexicon, hard=hard), Budget())
    for guaranteed, left in ((True, MAX_GUESSES), (False, NO_LIMIT)):
        for word in openers:
            to_beat = _to_beat(lexicon, word, leader) if leader and leader.guaranteed == guaranteed else NEVER
            if (total := search.exact_total(word, left, to_beat)) < to_beat:
                leader = Opening(word, total, guaranteed)
        if leader and leader.guaranteed == guaranteed:
            return leader
    raise ValueError("There is no opener to try, and no leader.")


def prove_opener(
    lexicon: Lexicon, *, hard: bool = False, on_openers: Callable[[int], None] = lambda count: None
) -> Opening:
    """The best of all openers. `on_openers` is told how many more have been dealt with, batch by batch."""
    first, *others = opener_batches(lexicon)
    leader = best_of(lexicon, first, hard=hard)
    on_openers(len(first))
    for batch in others:
        leader = best_of(lexicon, batch, leader, hard=hard)
        on_openers(len(batch))
    return leader


def _to_beat(lexicon: Lexicon, word: str, leader: Opening) -> int:
    """An equal total is enough for a word that comes earlier."""
    return leader.total + (_place(lexicon, word) < _place(lexicon, leader.word))


def _place(lexicon: Lexicon, word: str) -> int:
    return int(lexicon.indices([word])[0])
