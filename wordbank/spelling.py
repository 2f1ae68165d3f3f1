"""How a language spells its words, and how typed text becomes one."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_letters

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from solver.engine.rules import WORD_LENGTH as WORD_LENGTH


@dataclass(frozen=True)
class Spelling:
    alphabet: str
    fold: Mapping[str, str] = field(default_factory=dict)
    length: int = WORD_LENGTH

    def normalise(self, text: str) -> str:
        """Trim, compose, lower and fold. Accents are never stripped wholesale: й is not и."""
        lowered = unicodedata.normalize("NFC", text.strip()).lower()
        for letter, folded in self.fold.items():
            lowered = lowered.replace(letter, folded)
        return lowered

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


def shown(text: str, limit: int = 40) -> str:
    """Untrusted text made fit to quote in a one-line message."""
    printable = "".join(char if char.isprintable() else "\ufffd" for char in text[:limit])
    return printable + ("…" if len(text) > limit else "")


def is_plain_text(text: str) -> bool:
    """False for control characters and lone surrogates, which databases and encoders refuse."""
    return all(unicodedata.category(char) not in ("Cc", "Cs") for char in text)
