"""A curator's moves that take more than setting a field."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from wordbank.editing import Outcome, WordEdit, edit_bank, locked_language
from wordbank.editing.storage import read_states
from wordbank.editing.words import UNKNOWN_WORD, WordState
from wordbank.refusal import Refusal
from wordbank.spelling import shown


@transaction.atomic
def promote(code: str, edits: Sequence[WordEdit], *, user: User | None = None) -> Outcome:
    """Put the words in play. One that has been a target before keeps its id."""
    edits, states = _looked_up(code, edits)
    if reasons := [reason for edit in edits if (reason := _why_undrawable(edit, states))]:
        raise Refusal(*reasons)
    return edit_bank(code, map(_in_play, edits), user=user)


@transaction.atomic
def replace_target(code: str, old: str, new: WordEdit, *, user: User | None = None) -> Outcome:
    (retiring, new), states = _looked_up(code, [WordEdit(old), new])
    return edit_bank(code, replacement(retiring.word, new, states), user=user)


def replacement(old: str, new: WordEdit, states: Mapping[str, WordState]) -> tuple[WordEdit, WordEdit]:
    """The edits that put a new word in play and retire an old one. Made again, they change nothing."""
    old_state, new_state = (states.get(word, UNKNOWN_WORD) for word in (old, new.word))
    names = {"old": shown(old), "new": shown(new.word)}
    if not old_state.target:
        raise Refusal(_("“%(old)s” is not a target, so it cannot be replaced.") % names)
    if old == new.word:
        raise Refusal(_("“%(old)s” cannot replace itself.") % names)
    if reason := _why_undrawable(new, states):
        raise Refusal(reason)
    if new_state.target and not new_state.retired and not old_state.retired:
        raise Refusal(
            _("“%(new)s” is a target already. Choose another word, or just retire “%(old)s”.") % names
        )
    return _in_play(new), WordEdit(old, retired=True, where=new.where)


def _in_play(edit: WordEdit) -> WordEdit:
    return replace(edit, target=True, retired=False, removed=False)


def _why_undrawable(edit: WordEdit, states: Mapping[str, WordState]) -> str | None:
    state = states.get(edit.word, UNKNOWN_WORD)
    if state.plural if edit.plural is None else edit.plural:
        return _("“%(word)s” is flagged as a plural, so it would never be drawn.") % {
            "word": shown(edit.word)
        }
    if state.blocked if edit.blocked is None else edit.blocked:
        return _("“%(word)s” is blocked, so it would never be drawn.") % {"word": shown(edit.word)}
    return None


def _looked_up(code: str, edits: Sequence[WordEdit]) -> tuple[list[WordEdit], dict[str, WordState]]:
    """The edits with their words normalised, and those words' states, with the language locked."""
    language = locked_language(code)
    spelling = language.spelling
    edits = [replace(edit, word=spelling.normalise(edit.word)) for edit in edits]
    return edits, read_states(language, [edit.word for edit in edits if spelling.spells(edit.word)])
