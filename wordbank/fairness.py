"""The rules of a fair bank that a program can see. Nothing here reads the database."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from wordbank.bankfile import BankFile, TargetEntry
from wordbank.likeness import look_related
from wordbank.roots import share_root
from wordbank.spelling import Spelling, is_plain_text, shown

MAX_HINT_LENGTH = 40

# Marks that change nothing a reader sees in the letters: stress accents, soft hyphens, zero-width characters.
_UNSEEN = re.compile("[\u0300\u0301\u00ad\u200b-\u200d\u2060\ufeff]")
_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Breach:
    word: str
    rule: str
    message: str


def gives_away(word: str, hint: str, spelling: Spelling) -> bool:
    """Whether the hint holds the word (alone, inside another or spelled out) or a word of the same root."""
    word = spelling.normalise(word)
    return holds_word(word, hint, spelling) or any(
        share_root(word, part, spelling.alphabet) for part in _words_of(hint, spelling)
    )


def holds_word(word: str, hint: str, spelling: Spelling) -> bool:
    word, parts = spelling.normalise(word), _words_of(hint, spelling)
    runs = (
        "".join(parts[start : start + count])
        for start in range(len(parts))
        for count in range(2, len(word) + 1)
    )
    return word in runs or any(word in part for part in parts)


def hint_warning(word: str, hint: str, spelling: Spelling) -> str | None:
    """A sentence on why the hint may give the word away, for a person to judge; None if it seems safe."""
    word = spelling.normalise(word)
    for part in _words_of(hint, spelling):
        if look_related(word, part, spelling.alphabet):
            message = _("The hint for “%(word)s” may give it away: “%(part)s” looks related.")
            return message % {"word": shown(word), "part": shown(part)}
    return None


def hint_fault(word: str, hint: str, spelling: Spelling) -> str | None:
    """Why the hint will not do for the word, as a sentence, or None if it will."""
    breach = _hint_breach(word, hint, spelling)
    return breach.message if breach else None


def breaches(bank: BankFile) -> list[Breach]:
    """Every breach in a bank that has its language's settings. A retired target need only be well spelled."""
    spelling = _spelling_of(bank)
    in_play = [target for target in bank.targets if not target.retired]
    hints = (_hint_breach(target.word, target.hint or "", spelling) for target in in_play)
    return [*_spelling_breaches(bank, spelling), *_target_breaches(bank, in_play), *filter(None, hints)]


def doubts(bank: BankFile) -> list[Breach]:
    """The hints that break no rule, yet may give their words away."""
    spelling = _spelling_of(bank)
    return [
        Breach(target.word, "hint_may_give_away", warning)
        for target in bank.targets
        if target.hint and not target.retired
        if (warning := hint_warning(target.word, target.hint, spelling))
        and not gives_away(target.word, target.hint, spelling)
    ]


def _spelling_of(bank: BankFile) -> Spelling:
    return Spelling(bank.language["alphabet"], bank.language.get("fold", {}), bank.length)


def _words_of(hint: str, spelling: Spelling) -> list[str]:
    return _LETTERS.findall(_UNSEEN.sub("", spelling.normalise(hint)))


def _hint_breach(word: str, hint: str, spelling: Spelling) -> Breach | None:
    hint = unicodedata.normalize("NFC", hint.strip())
    names = {"word": shown(word), "length": len(hint), "limit": MAX_HINT_LENGTH}
    if not _UNSEEN.sub("", hint).strip():
        return Breach(word, "hint_missing", _("“%(word)s” has no hint.") % names)
    if not is_plain_text(hint):
        message = _("The hint for “%(word)s” holds a line break or a control character.")
        return Breach(word, "hint_not_plain", message % names)
    if len(hint) > MAX_HINT_LENGTH:
        message = ngettext(
            "The hint for “%(word)s” has %(length)d character; the limit is %(limit)d.",
            "The hint for “%(word)s” has %(length)d characters; the limit is %(limit)d.",
            len(hint),
        )
        return Breach(word, "hint_too_long", message % names)
    if gives_away(word, hint, spelling):
        message = _("The hint for “%(word)s” gives it away: it contains the word or its root.")
        return Breach(word, "hint_gives_away", message % names)
    return None


def _spelling_breaches(bank: BankFile, spelling: Spelling) -> Iterator[Breach]:
    keys = set("".join(bank.language["keyboard"]))
    targets = [target.word for target in bank.targets]
    for word in dict.fromkeys([*targets, *bank.guessable, *bank.plurals, *bank.blocked]):
        if fault := spelling.fault(word):
            yield Breach(word, "length" if set(word) <= set(spelling.alphabet) else "alphabet", fault)
        elif untypable := [letter for letter in word if letter not in keys]:
            message = _("“%(word)s” has “%(letter)s”, which is not on the keyboard.")
            yield Breach(word, "keyboard", message % {"word": word, "letter": untypable[0]})


def _target_breaches(bank: BankFile, in_play: list[TargetEntry]) -> Iterator[Breach]:
    words = [target.word for target in in_play]
    unguessable = {*words} - ({*bank.guessable} - {*bank.removed})
    for rule, offenders, message in (
        ("plural", {*bank.plurals}, _("The target “%(word)s” is a plural.")),
        ("blocked", {*bank.blocked}, _("The target “%(word)s” is blocked.")),
        ("not_guessable", unguessable, _("The target “%(word)s” is not guessable.")),
    ):
        yield from (
            Breach(word, rule, message % {"word": shown(word)}) for word in words if word in offenders
        )
