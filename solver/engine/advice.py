"""What to play next, from any rows, within a fixed amount of work."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solver.engine.budget import Budget
from solver.engine.heuristics import entropy
from solver.engine.informative import most_informative
from solver.engine.lexicon import TIE_DIGITS, Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.optimal import Best, best_guess
from solver.engine.play import pick
from solver.engine.position import Position, fitting
from solver.engine.rules import Row
from solver.engine.scores import expected_left

SUGGESTIONS = 3
BEST_LETTERS = 10

SEARCH_WORK = 250_000  # the most that one question may cost; nearly all need under a tenth of it
PROOF_WORK = 12_000  # most proofs are cheap and the rest are very dear, so more would prove few more
MAX_SEARCHED = 800  # more candidates than this would use up the work and find nothing


class Suggestion(NamedTuple):
    word: str
    bits: float
    expected_left: float


class LetterShare(NamedTuple):
    letter: str
    share: float


class Advice(NamedTuple):
    """`others` fit but are outside the pool. `fell_back`: no target fits, so the pool became every word."""

    candidates: tuple[str, ...]
    others: tuple[str, ...] = ()
    fell_back: bool = False
    suggestions: tuple[Suggestion, ...] = ()
    best: Best | None = None
    best_letters: tuple[LetterShare, ...] = ()


# Every visit starts with an empty board, and its advice follows from the lexicon and the pool alone.
_empty_boards: WeakKeyDictionary[Lexicon, dict[bool, Advice]] = WeakKeyDictionary()


def advise(lexicon: Lexicon, rows: Sequence[Row], *, every_word: bool = False, hard: bool = False) -> Advice:
    """Advice when the answer is a target or, with `every_word` or failing that, any guessable word."""
    if rows:
        return _advise(lexicon, tuple(rows), every_word, hard)
    known = _empty_boards.setdefault(lexicon, {})
    if every_word not in known:
        known[every_word] = _advise(lexicon, (), every_word, hard=False)
    return known[every_word]


def opening_with(advice: Advice, opener: OpenerTotal) -> Advice:
    """An empty board's advice with the bank's best opener. It is the best of a shortlist, so never proven."""
    return advice._replace(best=Best(opener.word, opener.total, proven=False, guaranteed=not opener.failed))


def _advise(lexicon: Lexicon, rows: tuple[Row, ...], every_word: bool, hard: bool) -> Advice:
    words = fitting(lexicon, rows)
    if not words:
        return Advice(())
    targets = () if every_word else tuple(filter(lexicon.is_target, words))
    position = Position(lexicon, targets or words, rows, hard)
    return Advice(
        position.candidates,
        others=tuple(word for word in words if not lexicon.is_target(word)) if targets else (),
        fell_back=not every_word and not targets,
        suggestions=_suggestions(position),
        best=_best(position),
        best_letters=_best_letters(position),
    )


def _best(position: Position) -> Best:
    if not position.rows:
        return Best(pick(entropy, position), None, proven=False, guaranteed=False)
    work = SEARCH_WORK if len(position.candidates) <= MAX_SEARCHED else 0
    return best_guess(position, Budget(work), proof_work=PROOF_WORK)


def _suggestions(position: Position) -> tuple[Suggestion, ...]:
    lexicon, candidates = position.lexicon, position.candidates
    if len(candidates) < 2:
        return ()
    top = most_informative(lexicon, candidates, lexicon.indices(candidates), SUGGESTIONS)[:SUGGESTIONS]
    left = expected_left(lexicon, candidates, lexicon.indices([word for word, _ in top]))
    return tuple(
        Suggestion(word, round(bits, TIE_DIGITS), words_left)  # rounded, so that a tie reads as one
        for (word, bits), words_left in zip(top, left.tolist(), strict=True)
    )


def _best_letters(position: Position) -> tuple[LetterShare, ...]:
    tried = set("".join(row.guess for row in position.rows))
    holders = Counter([letter for word in position.candidates for letter in set(word)])
    frequencies = position.lexicon.letter_frequencies
    untried = sorted(
        holders.keys() - tried, key=lambda letter: (-holders[letter], -frequencies.get(letter, 0), letter)
    )
    size = len(position.candidates)
    return tuple(LetterShare(letter, holders[letter] / size) for letter in untried[:BEST_LETTERS])
