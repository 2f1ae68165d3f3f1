"""What an edit does to one word: rules only, no database."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from wordbank.bankfile import weight_fault
from wordbank.fairness import MAX_HINT_LENGTH, hint_fault
from wordbank.models import Hint
from wordbank.refusal import Refusal
from wordbank.spelling import Spelling, is_plain_text
from wordbank.weights import DECIMALS, NO_WEIGHT, default_weight, is_weight

# Each field of a word, and the mark that protects it once a curator has set it.
MARK_OF = {
    "removed": "removed",
    "plural": "plural",
    "blocked": "blocked",
    "target": "retired",
    "retired": "retired",
    "hint": "hint",
    "hint_status": "hint",
    "weight": "weight",
    "everyday": "everyday",
}
HINT_FIELDS = {"hint", "hint_status"}
STANDING_FIELDS = {"removed", "plural", "blocked", "target", "retired"}


@dataclass(frozen=True, slots=True)
class WordEdit:
    """What to change about a word, as typed; None leaves a field alone. An unknown word is added."""

    word: str
    removed: bool | None = None
    plural: bool | None = None
    blocked: bool | None = None
    target: bool = False  # make it a target, unless it is one already
    retired: bool | None = None
    hint: str | None = None  # "" clears it
    hint_status: str | None = None  # by default a changed hint is approved
    where: str = ""  # its place in a file, for messages
    # Set when an earlier state is restored (a dump, an undo): the marks it had. Its hint is not judged anew.
    restored_marks: frozenset[str] | None = None
    weight: float | None = None  # NO_WEIGHT clears it
    everyday: bool | None = None
    # Fields of `WordState` as the author saw them. What has changed since is not overwritten: see `Conflict`.
    saw: Mapping[str, Any] | None = None

    @property
    def takes_out_of_play(self) -> bool:
        return bool(self.retired or self.plural or self.blocked or self.removed)


@dataclass(frozen=True, slots=True)
class WordState:
    """Everything a bank knows about a word. The defaults describe a word that it has never held."""

    stored: bool = False
    removed: bool = True
    plural: bool = False
    blocked: bool = False
    target: bool = False
    retired: bool = False
    hint: str = ""
    hint_status: str = ""
    weight: float = NO_WEIGHT
    everyday: bool = False
    marks: frozenset[str] = field(default_factory=frozenset)

    @property
    def in_play(self) -> bool:
        return self.target and not (self.retired or self.plural or self.blocked or self.removed)

    @property
    def default_weight(self) -> float:
        return default_weight(in_play=self.in_play, plural=self.plural)

    def differences(self, other: "WordState") -> dict[str, Any]:
        """This state's values of the fields in which `other` differs."""
        return {name: getattr(self, name) for name in MARK_OF if getattr(self, name) != getattr(other, name)}


def edited(word: str, state: WordState, edit: WordEdit, spelling: Spelling, *, shipped: bool) -> WordState:
    """The word after the edit. A shipped bank skips what is marked; any other edit leaves marks."""
    wanted = _wanted_flags(state, edit) | _wanted_hint(state, edit)
    if shipped:
        wanted = {name: value for name, value in wanted.items() if MARK_OF[name] not in state.marks}
    after = replace(state, stored=True, **wanted)
    if not after.target and (after.retired or after.hint):
        raise Refusal(_("“%(word)s” is not a target.") % {"word": word})
    if after.hint and (after.hint, after.hint_status) != (state.hint, state.hint_status):
        _check_hint(word, after.hint, spelling, judged=not shipped and edit.restored_marks is None)
    if shipped:
        return after if "weight" in state.marks else _with_shipped_weight(after, edit)
    # A weight speaks of the word as it was: once promoted, retired or flagged plural, it starts afresh.
    if after.default_weight != state.default_weight:
        after = replace(after, weight=NO_WEIGHT)
    before = replace(state, weight=after.weight)
    after = replace(
        after,
        weight=_wanted_weight(word, state, after, edit),
        everyday=_wanted_everyday(word, state, after, edit),
    )
    return replace(after, marks=state.marks | _new_marks(before, after, edit))


UNKNOWN_WORD = WordState()


def tidy_hint(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def _wanted_flags(state: WordState, edit: WordEdit) -> dict[str, Any]:
    wanted: dict[str, Any] = {}
    if not state.stored:
        wanted["removed"] = False
    if edit.target and not state.target:
        wanted |= {"target": True, "removed": False}
    given = {
        "removed": edit.removed,
        "plural": edit.plural,
        "blocked": edit.blocked,
        "retired": edit.retired,
        "everyday": edit.everyday,
    }
    return wanted | {name: value for name, value in given.items() if value is not None}


def _wanted_hint(state: WordState, edit: WordEdit) -> dict[str, Any]:
    text = state.hint if edit.hint is None else tidy_hint(edit.hint)
    if not text:
        return {"hint": "", "hint_status": ""}
    unchanged_status = state.hint_status if text == state.hint else ""
    return {"hint": text, "hint_status": edit.hint_status or unchanged_status or Hint.Status.APPROVED.value}


def _with_shipped_weight(state: WordState, edit: WordEdit) -> WordState:
    """A shipped weight does not suit a word that a curator has put in play, taken out or flagged plural."""
    if edit.weight is None:
        return state
    in_play = edit.target and not edit.takes_out_of_play
    suits = default_weight(in_play=in_play, plural=bool(edit.plural)) == state.default_weight
    weight = edit.weight if suits else NO_WEIGHT
    return state if weight == state.weight else replace(state, weight=weight)


def _wanted_weight(word: str, before: WordState, after: WordState, edit: WordEdit) -> float:
    if edit.weight is None or edit.weight == NO_WEIGHT:
        return after.weight if edit.weight is None else NO_WEIGHT
    weight = round(edit.weight, DECIMALS)
    if not is_weight(weight):
        raise Refusal(weight_fault(word, f"{edit.weight:g}"))
    # An exported row repeats the weight that the word had, whatever else was changed in it.
    repeated = before.stored and weight == (before.weight or before.default_weight)
    return after.weight if repeated and edit.restored_marks is None else weight


def _wanted_everyday(word: str, before: WordState, after: WordState, edit: WordEdit) -> bool:
    if not after.in_play or edit.restored_marks is not None:
        return after.everyday
    if before.in_play and edit.everyday is False:
        raise Refusal(_("“%(word)s” is a target in play, so it is always an everyday word.") % {"word": word})
    return before.everyday


def _check_hint(word: str, hint: str, spelling: Spelling, *, judged: bool) -> None:
    is_storable = is_plain_text(hint) and len(hint) <= MAX_HINT_LENGTH
    if (judged or not is_storable) and (fault := hint_fault(word, hint, spelling)):
        raise Refusal(fault)


def _new_marks(before: WordState, after: WordState, edit: WordEdit) -> frozenset[str]:
    marks = {MARK_OF[name] for name in after.differences(before)}
    if edit.restored_marks is not None:
        return edit.restored_marks | marks if before.stored else edit.restored_marks
    if not before.stored or after.target != before.target:
        # An upgrade must not take a curator's word, or the word under a curator's target, off the list.
        marks.add("removed")
    return frozenset(marks)
