"""One strategy against every target, played to the end however long that takes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from solver.engine.lexicon import Lexicon
from solver.engine.optimal import best_guess
from solver.engine.play import Game, pick, play_all
from solver.engine.position import Position, start
from solver.engine.rules import MAX_GUESSES
from solver.engine.strategies import STRATEGIES


@dataclass(frozen=True)
class Evaluation:
    """`proven`: a search ruled out every other guess, at each turn that was not given."""

    opener: str
    games: dict[str, Game]
    proven: bool

    @property
    def total(self) -> int:
        return sum(map(len, self.games.values()))

    @property
    def mean(self) -> float:
        return self.total / len(self.games)

    @property
    def distribution(self) -> dict[int, int]:
        """How many games took each number of guesses, from one up to six or the longest game."""
        lengths = Counter(map(len, self.games.values()))
        return {length: lengths[length] for length in range(1, max(MAX_GUESSES, *lengths) + 1)}

    @property
    def failed(self) -> int:
        return sum(len(game) > MAX_GUESSES for game in self.games.values())


def evaluate(
    lexicon: Lexicon,
    name: str,
    *,
    opener: str | None = None,
    hard: bool = False,
    exact: bool = False,
    on_game: Callable[[], None] = lambda: None,
) -> Evaluation:
    """With `exact`, `optimal` tries every guess, and every opener if none is given."""
    board, strategy = start(lexicon, hard=hard), STRATEGIES[name]
    proven = name == "optimal" and (exact or opener is not None)

    def searching(position: Position) -> str:
        nonlocal proven
        best = best_guess(position, proof_work=inf if exact else 0)
        proven &= best.proven
        return best.word

    if proven:
        opener, strategy = opener or searching(board), searching
    opener = opener or pick(strategy, board)
    games = {}
    for answer, game in play_all(strategy, board, opener):
        games[answer] = game
        on_game()
    return Evaluation(opener, games, proven)
