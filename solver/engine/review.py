"""A finished game, judged turn by turn on what could be known before each guess."""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from solver.engine.budget import Budget
from solver.engine.heuristics import entropy
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.optimal import best_guess
from solver.engine.position import Position, partition, position_after
from solver.engine.rules import WIN, Row, demands, feedback, hard_mode_breach
from solver.engine.scores import bits_of, expected_left_of

TOP_MARK = 99

# Each search has work in proportion to its candidates, so all the groups of one guess cost a bounded sum.
MAX_SEARCHED = 300
WORK_PER_CANDIDATE = 200
GROUP_PROOF_WORK = 1_000  # for each position that a guess could lead to
TURN_PROOF_WORK = 15_000  # for a position that the player was in


class Line(NamedTuple):
    """A guess, and the guesses over all candidates from here if the rest is played well, with no limit."""

    word: str
    total: int
    proven: bool = False


class Turn(NamedTuple):
    row: Row
    words_before: int
    words_after: int
    is_candidate: bool
    fell_back: bool  # no target fitted, so the turn is judged on the guessable words that did
    bits: float
    expected_left: float
    played: Line
    best: Line
    luck: int | None

    @property
    def skill(self) -> int:
        return _mark(max(Fraction(0), 1 - Fraction(self.played.total - self.best.total, self.words_before)))


class Review(NamedTuple):
    turns: tuple[Turn, ...]

    @property
    def skill(self) -> int | None:
        """An opener is a habit more than a decision, so it counts only when it is the whole game."""
        return _mean(turn.skill for turn in self.turns[1:] or self.turns)

    @property
    def luck(self) -> int | None:
        return _mean(turn.luck for turn in self.turns)


def review(
    lexicon: Lexicon,
    answer: str,
    guesses: Sequence[str],
    *,
    hard: bool = False,
    opener: OpenerTotal | None = None,
) -> Review:
    """Neither `answer` nor `guesses` need be listed. `opener` is the bank's best, where that is known."""
    judge, position, turns = _Judge(opener), position_after(lexicon, hard=hard), []
    for guess in guesses:
        row = Row(guess, feedback(guess, answer))
        following = position.after(row)
        # An answer that has left the word list is still the one word that remains when no other does.
        words_after = 0 if row.feedback == WIN else len(following.candidates) or 1
        if position.candidates:
            turns.append(_turn(position, row, words_after, *judge.compare(position, guess)))
        else:
            played, best = Line(guess, 1 if guess == answer else 2), Line(answer, 1, proven=True)
            turns.append(Turn(row, 1, words_after, guess == answer, True, 0.0, 1.0, played, best, None))
        position = following
    return Review(tuple(turns))


def _turn(position: Position, row: Row, words_after: int, played: Line, best: Line) -> Turn:
    lexicon, candidates = position.lexicon, position.candidates
    sizes = {colours: len(group) for colours, group in partition(lexicon, row.guess, candidates).items()}
    return Turn(
        row,
        words_before=len(candidates),
        words_after=words_after,
        is_candidate=WIN in sizes,
        fell_back=not lexicon.is_target(candidates[0]),
        bits=bits_of(sizes.values()),
        expected_left=expected_left_of(sizes.values()),
        played=played,
        best=best,
        luck=_luck(sizes, row.feedback),
    )


def _luck(sizes: dict[str, int], got: str) -> int | None:
    """The share of candidates that would have left more words, plus half of those leaving as many."""
    candidates = sum(sizes.values())
    if candidates == 1 or got not in sizes:
        return None
    left = sizes | {WIN: 0}
    more = sum(size for colours, size in sizes.items() if left[colours] > left[got])
    as_many = sum(size for colours, size in sizes.items() if left[colours] == left[got])
    return _mark(Fraction(2 * more + as_many, 2 * candidates))


class _Judge:
    """The totals of one review. Each follows from its position alone, so the memo changes only the cost."""

    def __init__(self, opener: OpenerTotal | None) -> None:
        self._opener = opener
        self._lines: dict[Hashable, Line] = {}

    def compare(self, position: Position, guess: str) -> tuple[Line, Line]:
        """The line that was played and the best one, which is never worse."""
        if self._opener and position.is_start and len(position.candidates) > MAX_SEARCHED:
            best = Line(self._opener.word, self._opener.total)
        else:
            best = self._best(position, TURN_PROOF_WORK)
        if guess == best.word:
            return best, best
        played = self._line(position, guess)
        if played.total >= best.total:
            return played, best
        if guess in position.lexicon and not (position.hard and hard_mode_breach(guess, position.rows)):
            return played, played
        # An unlisted, blocked or illegal guess cannot be suggested, so it is marked as equal to the best.
        return Line(guess, best.total), best

    def _best(self, position: Position, proof_work: int) -> Line:
        size = len(position.candidates)
        if size <= 2:
            return Line(position.candidates[0], 2 * size - 1, proven=True)
        demanded = frozenset(demand for row in position.rows if position.hard for demand in demands(row))
        key = (position.candidates, demanded, proof_work if size <= MAX_SEARCHED else 0)
        if key not in self._lines:
            self._lines[key] = self._search(position, proof_work)
        return self._lines[key]

    def _search(self, position: Position, proof_work: int) -> Line:
        """Where the search cannot finish, `entropy` picks the guess, and its groups are searched in turn."""
        size = len(position.candidates)
        if size > MAX_SEARCHED:
            return self._line(position, entropy(position))
        budget = Budget(size * WORK_PER_CANDIDATE + proof_work)
        best = best_guess(position, budget, proof_work=proof_work, limited=False)
        return Line(best.word, best.total, best.proven) if best.total else self._line(position, best.word)

    def _line(self, position: Position, guess: str) -> Line:
        rest = sum(self._best(outcome, GROUP_PROOF_WORK).total for outcome in position.outcomes(guess))
        return Line(guess, len(position.candidates) + rest)


def _mark(share: Fraction) -> int:
    return _half_up(TOP_MARK * share)


def _mean(marks: Iterable[int | None]) -> int | None:
    given = [mark for mark in marks if mark is not None]
    return _half_up(Fraction(sum(given), len(given))) if given else None


def _half_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
