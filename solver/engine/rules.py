"""The rules of the game, in plain Python. Everything faster is derived from these or tested against them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

WORD_LENGTH = 5
MAX_GUESSES = 6

GREY, YELLOW, GREEN = "x", "y", "g"
WIN = GREEN * WORD_LENGTH


class Row(NamedTuple):
    """A guess and the feedback it got, such as `Row("sassy", "yyxgx")`."""

    guess: str
    feedback: str


class Breach(NamedTuple):
    """Why hard mode refuses a guess.

    With a `place` (0-based), the green `letter` must stay there. Without one, `letter` must be used at
    least `count` times.
    """

    letter: str
    place: int | None
    count: int


def feedback(guess: str, answer: str) -> str:
    """Greens claim their letters first; then, left to right, yellows claim the copies that are left."""
    unclaimed = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += GREEN
        elif letter in unclaimed:
            unclaimed.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def fits(word: str, rows: Iterable[Row]) -> bool:
    """Whether `word`, as the answer, would have given every row's feedback."""
    return all(feedback(row.guess, word) == row.feedback for row in rows)


def hard_mode_demands(rows: Iterable[Row]) -> tuple[list[tuple[int, str]], Counter[str]]:
    """The (place, letter) of every green, and the most copies of each letter that one row revealed."""
    greens: set[tuple[int, str]] = set()
    revealed: Counter[str] = Counter()
    for row in rows:
        tiles = list(zip(row.guess, row.feedback, strict=True))
        greens |= {(place, letter) for place, (letter, colour) in enumerate(tiles) if colour == GREEN}
        revealed |= Counter(letter for letter, colour in tiles if colour != GREY)
    return sorted(greens), revealed


def hard_mode_breach(guess: str, rows: Iterable[Row]) -> Breach | None:
    """The first demand of hard mode that `guess` ignores, greens first, or None if it is legal."""
    greens, revealed = hard_mode_demands(rows)
    for place, letter in greens:
        if guess[place] != letter:
            return Breach(letter, place, 1)
    for letter, count in revealed.items():
        if guess.count(letter) < count:
            return Breach(letter, None, count)
    return None
