"""How a language spells its words, and how typed text becomes one, and how one is shown."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_letters

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from solver.engine.rules import LENGTHS as LENGTHS
from solver.engine.rules import WORD_LENGTH as WORD_LENGTH

# Where the alphabet has a dotless ı, as Turkish does, the dot stays with its letter in either case.
DOTLESS_CAPITALS = {"ı": "I", "i": "İ"}


@dataclass(frozen=True)
class Spelling:
    alphabet: str
    fold: Mapping[str, str] = field(default_factory=dict)
    length: int = WORD_LENGTH

    def normalise(self, text: str) -> str:
        """Trim, compose, lower and fold. Accents are never stripped wholesale: й is not и."""
        lowered = self._lowered(unicodedata.normalize("NFC", text.strip()))
        for letter, folded in self.fold.items():
            lowered = lowered.replace(letter, folded)
        return lowered

    def display(self, word: str) -> str:
        """A normalised word as players and curators see it."""
        return self.capitals(self.written(word))

    def capitals(self, word: str) -> str:
        """One glyph a letter, so ß stays ß."""
        return "".join(map(self._capital, word))

    def written(self, word: str) -> str:
        """With its last letter in the form that ends a word."""
        return word[:-1] + self.final_forms.get(word[-1], word[-1]) if len(word) > 1 else word

    @cached_property
    def capital_forms(self) -> dict[str, str]:
        """The glyph of each letter of the alphabet, and of each final form."""
        return {letter: self._capital(letter) for letter in (*self.alphabet, *self.final_forms.values())}

    @cached_property
    def final_forms(self) -> dict[str, str]:
        """The letters that are written otherwise at the end of a word. The fold and Unicode tell which."""
        return {
            letter: form
            for form, letter in self.fold.items()
            if "FINAL" in unicodedata.name(form, "").split()
        }

    @cached_property
    def direction(self) -> str:
        """As HTML's `dir` has it."""
        is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in self.alphabet)
        return "rtl" if is_right_to_left else "ltr"

    def spells(self, word: str) -> bool:
        """Whether a normalised word is `length` letters of this alphabet."""
        return len(word) == self.length and all(letter in self.alphabet for letter in word)

    def fault(self, word: str) -> str | None:
        """Why a normalised word is not `length` letters of this alphabet, or None if it is."""
        for letter in word:
            if letter not in self.alphabet:
                # Unicode's name tells a look-alike from the letter it imitates. It is English, so a
                # translation leaves it out, and says "Latin" itself.
                message = _("“%(word)s” has “%(letter)s” (%(name)s), which is not in the alphabet.")
                if letter in ascii_letters:
                    message = pgettext(
                        "a Latin letter",
                        "“%(word)s” has “%(letter)s” (%(name)s), which is not in the alphabet.",
                    )
                return message % {
                    "word": shown(word),
                    "letter": shown(letter),
                    "name": unicodedata.name(letter, f"U+{ord(letter):04X}"),
                }
        if len(word) == self.length:
            return None
        if self.length == WORD_LENGTH:
            return ngettext(
                "“%(word)s” has %(count)d letter, not five.",
                "“%(word)s” has %(count)d letters, not five.",
                len(word),
            ) % {"word": shown(word), "count": len(word)}
        return ngettext(
            "“%(word)s” has %(count)d letter, not %(length)d.",
            "“%(word)s” has %(count)d letters, not %(length)d.",
            len(word),
        ) % {"word": shown(word), "count": len(word), "length": self.length}

    @cached_property
    def _own_capitals(self) -> Mapping[str, str]:
        return DOTLESS_CAPITALS if "ı" in self.alphabet else {}

    def _lowered(self, text: str) -> str:
        for letter, capital in self._own_capitals.items():
            text = text.replace(capital, letter)
        return text.lower()

    def _capital(self, letter: str) -> str:
        capital = self._own_capitals.get(letter) or letter.upper()
        return capital if len(capital) == 1 else letter


def shown(text: str, limit: int = 40) -> str:
    """Untrusted text made fit to quote in a one-line message."""
    printable = "".join(char if char.isprintable() else "\ufffd" for char in text[:limit])
    return printable + ("…" if len(text) > limit else "")


def is_plain_text(text: str) -> bool:
    """False for control characters and lone surrogates, which databases and encoders refuse."""
    return all(unicodedata.category(char) not in ("Cc", "Cs") for char in text)
