"""Playing a strategy: against one answer, or against every candidate in one walk of its tree."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.engine.position import Position, partition
from solver.engine.rules import GREEN, Row, feedback

# A strategy picks a guess from what is known. It is only asked when there are two candidates or more.
Strategy = Callable[[Position], str]


class Step(NamedTuple):
    """One guess of a game. `words_left` counts the candidates after it, and a win leaves none."""

    guess: str
    feedback: str
    words_left: int


Game = tuple[Step, ...]


def pick(strategy: Strategy, position: Position) -> str:
    """The strategy's guess. A lone candidate is played, and an opener is worked out once per lexicon."""
    if len(position.candidates) == 1:
        return position.candidates[0]
    if not position.is_start:
        return strategy(position)
    known, key = position.lexicon.known_openers, (strategy, position.hard)
    if key not in known:
        known[key] = strategy(position)
    return known[key]


def play(strategy: Strategy, position: Position, answer: str, first: str | None = None) -> Iterator[Step]:
    """The steps that find `answer`, any guessable word that fits, however many it takes."""
    if answer not in position.lexicon:
        raise ValueError(f"{answer!r} is not guessable, so no strategy can find it.")
    guess = first or pick(strategy, position)
    while guess != answer:
        row = Row(guess, feedback(guess, answer))
        position = position.after(row)
        yield Step(*row, len(position.candidates))
        guess = pick(strategy, position)
    yield Step(answer, GREEN * len(answer), 0)


def play_all(strategy: Strategy, position: Position, first: str | None = None) -> Iterator[tuple[str, Game]]:
    """Each candidate with the game that `play` would give, asking the strategy once per position."""
    lexicon, win = position.lexicon, GREEN * position.lexicon.length
    pending: list[tuple[Position, Game]] = [(position, ())] if position.candidates else []
    while pending:
        position, steps = pending.pop()
        guess = first if first and not steps else pick(strategy, position)
        for colours, group in partition(lexicon, guess, position.candidates).items():
            if colours == win:
                yield guess, (*steps, Step(guess, win, 0))
            elif len(group) == 1:
                yield group[0], (*steps, Step(guess, colours, 1), Step(group[0], win, 0))
            else:
                outcome = position.narrowed(Row(guess, colours), group)
                pending.append((outcome, (*steps, Step(guess, colours, len(group)))))
