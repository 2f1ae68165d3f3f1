"""Openers ranked by optimal play. Each total stands alone, so the work can be shared out."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.engine.lexicon import Lexicon
from solver.engine.optimal import best_guess
from solver.engine.play import play_all
from solver.engine.position import Position, start
from solver.engine.rules import MAX_GUESSES
from solver.engine.scores import rank_openers

CONTENDERS = 12  # how many of the openers with the most bits contend, with the starters, to be the best
RANKED = 100  # how many of them a ranking by optimal total covers


class OpenerTotal(NamedTuple):
    """The guesses that `optimal` takes over all targets after `word`, and the games that take over six."""

    word: str
    total: int
    failed: int

    @property
    def proven(self) -> bool:
        """Whether every other opener has been ruled out. Not a field, so that the tuple stays a triple."""
        return False


class ProvenOpener(OpenerTotal):
    """The best of all openers, with the total of exact play from it."""

    __slots__ = ()

    @property
    def proven(self) -> bool:
        return True


def optimal(position: Position) -> str:
    """The guess with the lowest total that a narrow search finds; on the empty board, the best opener."""
    if position.is_start:
        return best_opener(position.lexicon, hard=position.hard).word
    return best_guess(position).word


def opener_shortlist(lexicon: Lexicon, count: int = CONTENDERS) -> list[str]:
    """The `count` openers with the most bits, then the language's starters that are not among them."""
    most_bits = [word for word, _ in rank_openers(lexicon, "bits")[:count]]
    return list(dict.fromkeys([*most_bits, *lexicon.starters]))


def opener_total(lexicon: Lexicon, word: str, *, hard: bool = False) -> OpenerTotal:
    lengths = [len(game) for _, game in play_all(optimal, start(lexicon, hard=hard), word)]
    return OpenerTotal(word, sum(lengths), sum(length > MAX_GUESSES for length in lengths))


def rank_totals(lexicon: Lexicon, totals: Iterable[OpenerTotal]) -> list[OpenerTotal]:
    """Lowest total first, but every opener that wins all its games before any that does not."""
    return sorted(
        totals,
        key=lambda opener: (opener.failed > 0, opener.total, -lexicon.letter_score(opener.word), opener.word),
    )


def best_opener(lexicon: Lexicon, *, hard: bool = False) -> OpenerTotal:
    """The first of `rank_totals` over `opener_shortlist`."""
    totals = [opener_total(lexicon, word, hard=hard) for word in opener_shortlist(lexicon)]
    return rank_totals(lexicon, totals)[0]
