"""One strategy against every target, played to the end however long that takes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from solver.engine.lexicon import Lexicon
from solver.engine.optimal import best_guess
from solver.engine.play import Game, Strategy, pick, play_all
from solver.engine.position import Position, start
from solver.engine.proof import prove_opener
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
    name: str | Strategy,
    *,
    opener: str | None = None,
    hard: bool = False,
    exact: bool = False,
    on_game: Callable[[], None] = lambda: None,
    on_openers: Callable[[int], None] = lambda count: None,
) -> Evaluation:
    """Play a strategy, given by its name or as a function, against every target.

    With `exact`, `optimal` tries every guess and, if no opener is given, every opener. `on_openers` is then
    told how many more of the guessable words have been dealt with, before the first game ends.
    """
    board, strategy = start(lexicon, hard=hard), STRATEGIES[name] if isinstance(name, str) else name
    proven = name == "optimal" and (exact or opener is not None)

    def searching(position: Position) -> str:
        nonlocal proven
        best = best_guess(position, proof_work=inf if exact else 0)
        proven &= best.proven
        return best.word

    if proven:
        opener, strategy = opener or prove_opener(lexicon, hard=hard, on_openers=on_openers).word, searching
    opener = opener or pick(strategy, board)
    games = {}
    for answer, game in play_all(strategy, board, opener):
        games[answer] = game
        on_game()
    return Evaluation(opener, games, proven)
