"""A cheat sheet: for one opener, the second guess after each feedback that it can get."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.engine.lexicon import Lexicon
from solver.engine.openers import optimal
from solver.engine.play import Game, play_all
from solver.engine.position import start
from solver.engine.rules import GREEN, GREY, MAX_GUESSES, YELLOW

COLOUR_ORDER = GREY + YELLOW + GREEN


class SheetRow(NamedTuple):
    """`count` targets give the opener this `feedback`, and `guess` is the word to play next."""

    feedback: str
    count: int  # type: ignore[assignment]  # hides tuple.count, which nobody wants of a row
    guess: str


class Sheet(NamedTuple):
    """`mean` guesses and `failed` games over all targets, if the rest is played as well as the second guess.

    The rows leave out the win. They run like a dictionary, from the first tile: grey, yellow, green.
    """

    opener: str
    mean: float
    failed: int
    rows: tuple[SheetRow, ...]


def cheat_sheet(lexicon: Lexicon, opener: str, *, hard: bool = False, everyday: bool = False) -> Sheet:
    """What `optimal` plays after `opener`. With `everyday`, it keeps to words that people know."""
    games = play_all(optimal, start(lexicon, hard=hard, everyday=everyday), opener)
    return sheet_of(opener, (game for _, game in games))


def sheet_of(opener: str, games: Iterable[Game]) -> Sheet:
    """From one strategy's game against each target."""
    games = list(games)
    counts = Counter((game[0].feedback, game[1].guess) for game in games if len(game) > 1)
    rows = [SheetRow(feedback, count, guess) for (feedback, guess), count in counts.items()]
    return Sheet(
        opener,
        mean=sum(map(len, games)) / len(games),
        failed=sum(len(game) > MAX_GUESSES for game in games),
        rows=tuple(sorted(rows, key=lambda row: [*map(COLOUR_ORDER.index, row.feedback)])),
    )
