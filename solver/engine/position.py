"""What a player knows: the rows so far, and the words that still fit them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Indices
from solver.engine.rules import GREEN, MAX_GUESSES, Row, demands, feedback, hard_mode_breach, is_win

FEW = 8  # up to this many words, the plain rule is quicker than a call to the kernel


class Position(NamedTuple):
    """`candidates` are guessable words in the lexicon's order. If `hard`, the `rows` restrict the guesses.

    A probe, which is a guess that is not a candidate, is never `avoided`, and must be `everyday` if so asked.
    """

    lexicon: Lexicon
    candidates: tuple[str, ...]
    rows: tuple[Row, ...] = ()
    hard: bool = False
    everyday: bool = False
    avoided: frozenset[str] = frozenset()

    @property
    def guesses_left(self) -> int:
        return max(1, MAX_GUESSES - len(self.rows))

    @property
    def is_start(self) -> bool:
        """Whether this is the empty board with every target a candidate and every word allowed."""
        return not (self.rows or self.everyday or self.avoided) and self.candidates == self.lexicon.targets

    def allows(self, guess: str) -> bool:
        """Whether these letters, a word or not, keep to hard mode if it is on."""
        return not (self.hard and hard_mode_breach(guess, self.rows))

    def legal_guesses(self) -> Indices:
        """The indices in `lexicon.guessable` of the words that may be played."""
        if not (self.everyday or self.avoided or self.hard):
            return np.arange(len(self.lexicon.guessable))
        legal = np.ones(len(self.lexicon.guessable), dtype=np.bool_)
        if self.everyday or self.avoided:
            legal = self.lexicon.everyday.copy() if self.everyday else legal
            legal[self.lexicon.indices([word for word in self.avoided if word in self.lexicon])] = False
            legal[self.lexicon.indices(self.candidates)] = True
        if self.hard:
            for demand in {demand for row in self.rows for demand in demands(row)}:
                legal &= self.lexicon.kernel.meeting(demand)
        return np.flatnonzero(legal)

    def after(self, row: Row) -> "Position":
        """The position one row later. When no candidate fits, every guessable word that fits takes over."""
        rows = (*self.rows, row)
        candidates = fitting(self.lexicon, [row], self.candidates) or fitting(self.lexicon, rows)
        return self._replace(candidates=candidates, rows=rows)

    def narrowed(self, row: Row, candidates: Iterable[str]) -> "Position":
        """`after`, for a caller that has the candidates already."""
        rows = (*self.rows, row)
        return Position(self.lexicon, tuple(candidates), rows, self.hard, self.everyday, self.avoided)

    def outcomes(self, guess: str) -> list["Position"]:
        """The position after each feedback that `guess` can get, apart from a win."""
        return [
            self.narrowed(Row(guess, colours), group)
            for colours, group in partition(self.lexicon, guess, self.candidates).items()
            if not is_win(colours)
        ]


def start(lexicon: Lexicon, *, hard: bool = False, everyday: bool = False) -> Position:
    """The empty board, with every target a candidate."""
    return Position(lexicon, lexicon.targets, (), hard, everyday)


def position_after(lexicon: Lexicon, rows: Iterable[Row] = (), *, hard: bool = False) -> Position:
    """The position a strategy sees: the targets that fit or, failing those, the guessable words that do."""
    rows = tuple(rows)
    return Position(lexicon, fitting(lexicon, rows, lexicon.targets) or fitting(lexicon, rows), rows, hard)


def fitting(lexicon: Lexicon, rows: Sequence[Row], pool: Sequence[str] | None = None) -> tuple[str, ...]:
    """The words of `pool` (by default, all guessable words) that would have given every row's feedback."""
    if not rows:
        return lexicon.guessable if pool is None else tuple(pool)
    indices = np.arange(len(lexicon.guessable)) if pool is None else lexicon.indices(pool)
    for row in rows:
        indices = indices[lexicon.kernel.column(row.guess, indices) == lexicon.coding.patterns[row.feedback]]
    return lexicon.words(indices)


def partition(lexicon: Lexicon, guess: str, pool: Sequence[str]) -> dict[str, list[str]]:
    """The words of `pool`, grouped by the feedback that they give to `guess` (a word or not)."""
    if len(pool) <= FEW:
        feedbacks = [GREEN * len(word) if word == guess else feedback(guess, word) for word in pool]
    else:
        patterns = lexicon.kernel.column(guess, lexicon.indices(pool)).tolist()
        feedbacks = list(map(lexicon.coding.feedbacks.__getitem__, patterns))
    groups: dict[str, list[str]] = {}
    for word, colours in zip(pool, feedbacks, strict=True):
        groups.setdefault(colours, []).append(word)
    return groups
