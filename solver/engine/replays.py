"""Games as a player is shown them, cut at six guesses, and the difficulty that follows from them."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from solver.engine.lexicon import Lexicon
from solver.engine.play import Game, play, play_all
from solver.engine.position import position_after, start
from solver.engine.rules import LOSS_ATTEMPTS, MAX_GUESSES, is_win
from solver.engine.strategies import STRATEGIES

# The strategies that every finished game is compared with, and that set a word's difficulty.
SOLVERS = ("entropy", "frequency", "vowel-first", "greedy")


class Replay(NamedTuple):
    solver: str
    steps: Game

    @property
    def solved(self) -> bool:
        return is_win(self.steps[-1].feedback)

    @property
    def attempts(self) -> int:
        return len(self.steps) if self.solved else LOSS_ATTEMPTS


def replay(
    lexicon: Lexicon, solver: str, answer: str, *, opener: str | None = None, hard: bool = False
) -> Replay:
    """One strategy's game against `answer`, which must be guessable but need not be a target."""
    steps = play(STRATEGIES[solver], position_after(lexicon, hard=hard), answer, opener)
    return Replay(solver, tuple(islice(steps, MAX_GUESSES)))


def replay_all(
    lexicon: Lexicon, solver: str, *, opener: str | None = None, hard: bool = False
) -> dict[str, Replay]:
    """`replay` for every target, from one walk of the strategy's tree."""
    games = play_all(STRATEGIES[solver], start(lexicon, hard=hard), opener)
    return {answer: Replay(solver, steps[:MAX_GUESSES]) for answer, steps in games}


def difficulty(replays: Iterable[Replay]) -> float:
    """The mean attempts of the four `SOLVERS` on one word. Any other replay is ignored."""
    attempts = [replay.attempts for replay in replays if replay.solver in SOLVERS]
    return round(sum(attempts) / len(attempts), 2)
