"""Holds someone else's strategy to the rules, which the engine takes on trust."""

import reprlib
from collections import Counter

from solver.engine.play import Strategy
from solver.engine.position import Position
from solver.engine.rules import MAX_GUESSES, hard_mode_breach
from solver.library.inputs import Reader


def refereed(strategy: Strategy, reader: Reader) -> Strategy:
    """The strategy, for one walk of its tree. It raises `ValueError` rather than cheat or go round for ever.

    A guess may tell nothing, as a fixed second word often does. A whole game's worth in a row may not.
    """
    # In one tree, the same candidates come up again only after a guess that left them all.
    times_asked: Counter[tuple[str, ...]] = Counter()

    def checked(position: Position) -> str:
        times_asked[position.candidates] += 1
        if times_asked[position.candidates] > MAX_GUESSES:
            raise ValueError(
                f"The strategy makes no progress: {_where(position)}, its last {MAX_GUESSES} guesses "
                f"have left the same {len(position.candidates):,} candidates."
            )
        returned = strategy(position)
        try:
            return _legal(reader.word(returned), position)
        except ValueError as fault:
            said = f"The strategy returned {reprlib.repr(returned)} {_where(position)}"
            raise ValueError(f"{said}, which is illegal: {fault}") from None

    return checked


def _legal(word: str, position: Position) -> str:
    if word not in position.lexicon:
        raise ValueError("it is not among the words that may be played.")
    if position.hard and (breach := hard_mode_breach(word, position.rows)):
        if breach.place is None:
            raise ValueError(f"hard mode requires at least {breach.count} of {breach.letter!r}.")
        raise ValueError(f"hard mode requires {breach.letter!r} in place {breach.place + 1}.")
    return word


def _where(position: Position) -> str:
    rows = " ".join(map(":".join, position.rows))
    return f"after {rows}" if rows else "on the empty board"
