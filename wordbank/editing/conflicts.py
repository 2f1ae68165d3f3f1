"""A write applies to what its author saw. Whatever it would overwrite unseen is set apart, and named."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from wordbank.editing.words import HINT_FIELDS, STANDING_FIELDS, WordEdit, WordState
from wordbank.history import describe
from wordbank.models import Change
from wordbank.spelling import Spelling


@dataclass(frozen=True)
class Conflict:
    """An edit that was held back, wholly or in part, and the present values that its author had not seen.

    As in a `Change`, a blank word stands for the language's settings.
    """

    word: str
    edit: WordEdit
    now: Mapping[str, Any]
    spelling: Spelling = field(default_factory=lambda: Spelling(""), compare=False)

    @property
    def shown_word(self) -> str:
        return self.spelling.display(self.word)

    @property
    def meanwhile(self) -> str:
        """What happened to the word after the author saw it."""
        others = dict(self.now)
        hint = others.pop("hint", None)
        phrases = [describe(Change(word=self.word, before=self.edit.saw, after=others))]
        # An exported sheet can tell that a hint has changed, but not what it was.
        if hint is not None:
            phrases.append(_("the hint is now “%(hint)s”") % {"hint": hint} if hint else _("hint cleared"))
        return "; ".join(filter(None, phrases))

    def __str__(self) -> str:
        return _("%(word)s was changed in the meantime (%(what)s), and that was kept.") % {
            "word": self.shown_word or _("Language"),
            "what": self.meanwhile,
        }


def unseen_values(edit: WordEdit, stored: WordState, before: WordState, after: WordState) -> dict[str, Any]:
    """The stored values that differ from what the author saw, and that the edit overwrites or rests on."""
    if not edit.saw:
        return {}
    seen = replace(stored, **edit.saw)
    at_stake = set(after.differences(before))
    if edit.weight is None:
        at_stake.discard("weight")
    if at_stake & HINT_FIELDS:
        # A status speaks of one text, whereas a new text need not wait on an approval of the old one.
        at_stake = at_stake - HINT_FIELDS | {"hint"}
    if stored.in_play and not after.in_play and not seen.in_play:
        at_stake |= STANDING_FIELDS
    return {name: value for name, value in stored.differences(seen).items() if name in at_stake}


def unseen_settings(
    given: Mapping[str, Any], saw: Mapping[str, Any], stored: Mapping[str, Any]
) -> dict[str, Any]:
    return {
        name: stored[name] for name in given if name in saw and stored[name] not in (saw[name], given[name])
    }


def uncontested(edit: WordEdit, unseen: Collection[str], stored: WordState) -> WordEdit:
    """What is left of the edit. A hint or a weight is held back alone; any other conflict holds back all."""
    if not set(unseen) <= {"hint", "weight"}:
        return WordEdit(edit.word)
    if "hint" in unseen:
        edit = replace(edit, hint=None, hint_status=None)
    return replace(edit, weight=stored.weight) if "weight" in unseen else edit
