"""What a script passes in, checked and put into the engine's terms."""

import reprlib
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from solver.engine.rules import GREEN, GREY, YELLOW, Row

# "crane:xxyxx", several of those in one text or in a list, or pairs of a guess and its feedback.
Rows = str | Iterable[str | tuple[str, str]]


@dataclass(frozen=True)
class Reader:
    """Reads words as a bank spells them. With no `alphabet` or `length`, any will do."""

    alphabet: str = ""
    fold: Mapping[str, str] = field(default_factory=dict)
    length: int | None = None

    def word(self, typed: object) -> str:
        if not isinstance(typed, str):
            raise ValueError(f"{reprlib.repr(typed)} is not a word: it is not text.")
        word = unicodedata.normalize("NFC", typed.strip()).lower().translate(str.maketrans(dict(self.fold)))
        for letter in word:
            # The marks are the vowel signs of Indic scripts.
            if unicodedata.category(letter)[0] not in "LM":
                raise ValueError(f"{reprlib.repr(typed)} has {letter!r}, which is not a letter.")
            if self.alphabet and letter not in self.alphabet:
                name = unicodedata.name(letter, "unnamed")
                raise ValueError(
                    f"{reprlib.repr(typed)} has {letter!r} ({name}), which is not in the alphabet."
                )
        if self.length not in (None, len(word)):
            raise ValueError(f"{reprlib.repr(typed)} does not have {self.length} letters.")
        return word

    def words(self, typed: Iterable[str], name: str) -> list[str]:
        if isinstance(typed, str) or not isinstance(typed, Iterable):
            raise ValueError(f"`{name}` must be a list of words, not {reprlib.repr(typed)}.")
        try:
            return list(map(self.word, typed))
        except ValueError as fault:
            raise ValueError(f"In `{name}`: {fault}") from None

    def rows(self, typed: Rows) -> list[Row]:
        if isinstance(typed, str):
            typed = typed.replace(",", " ").split()
        if not isinstance(typed, Iterable):
            raise ValueError(f"Give rows such as 'crane:xxyxx', not {reprlib.repr(typed)}.")
        return list(map(self._row, typed))

    def _row(self, typed: object) -> Row:
        match typed.split(":") if isinstance(typed, str) else typed:
            case [guess, str(result)]:
                colours = result.strip().lower()
                if len(colours) != self.length or not set(colours) <= {GREEN, YELLOW, GREY}:
                    raise ValueError(
                        f"The feedback {reprlib.repr(result)} is not {self.length} of g (right place), "
                        "y (elsewhere) and x (absent)."
                    )
                return Row(self.word(guess), colours)
        raise ValueError(f"{reprlib.repr(typed)} is not a guess and its feedback, such as 'crane:xxyxx'.")


def require_choice(what: str, given: object, choices: Collection[str]) -> None:
    if not isinstance(given, str) or given not in choices:
        raise ValueError(f"There is no {what} {reprlib.repr(given)}; choose from {', '.join(choices)}.")
