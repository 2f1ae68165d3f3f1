"""The rules of the game, in plain Python. Everything faster is derived from these or tested against them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

WORD_LENGTH = 5  # unless a bank or a list has another
LENGTHS = range(4, 9)  # those that the engine plays; the plain rules take any
MAX_GUESSES = 6
LOSS_ATTEMPTS = 10  # what a lost game counts as, in difficulty, advice and reviews

GREY, YELLOW, GREEN = "x", "y", "g"
WIN = GREEN * WORD_LENGTH


class Row(NamedTuple):
    """A guess and the feedback it got, such as `Row("sassy", "yyxgx")`."""

    guess: str
    feedback: str


@dataclass(frozen=True, slots=True)
class Demand:
    """One obligation of hard mode.

    With a `place` (0-based), the green `letter` must stay there. Without one, `letter` must be used at
    least `count` times.
    """

    letter: str
    place: int | None
    count: int

    def is_met_by(self, guess: str) -> bool:
        if self.place is None:
            return guess.count(self.letter) >= self.count
        return guess[self.place] == self.letter


Breach = Demand  # a demand that a guess ignored


def feedback(guess: str, answer: str) -> str:
    """Greens claim their letters first; then, left to right, yellows claim the copies that are left."""
    pairs = list(zip(guess, answer, strict=True))
    unclaimed = [wanted for letter, wanted in pairs if letter != wanted]
    colours = ""
    for letter, wanted in pairs:
        if letter == wanted:
            colours += GREEN
        elif letter in unclaimed:
            unclaimed.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def is_win(colours: str) -> bool:
    return not colours.strip(GREEN)


def fits(word: str, rows: Iterable[Row]) -> bool:
    """Whether `word`, as the answer, would have given every row's feedback."""
    return all(feedback(row.guess, word) == row.feedback for row in rows)


def demands(row: Row) -> list[Demand]:
    """What a row obliges every later guess to do in hard mode, greens first."""
    tiles = list(zip(row.guess, row.feedback, strict=True))
    greens = [Demand(letter, place, 1) for place, (letter, colour) in enumerate(tiles) if colour == GREEN]
    revealed = [letter for letter, colour in tiles if colour != GREY]
    return greens + [Demand(letter, None, revealed.count(letter)) for letter in dict.fromkeys(revealed)]


def hard_mode_breach(guess: str, rows: Iterable[Row]) -> Breach | None:
    """The demand that `guess` ignores, or None if it is legal. Greens come first, then the most copies."""
    ignored = [demand for row in rows for demand in demands(row) if not demand.is_met_by(guess)]
    return min(ignored, key=lambda breach: (breach.place is None, breach.place, -breach.count), default=None)
