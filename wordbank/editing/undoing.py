"""An undo is an edit whose author saw the words as the undone revision left them."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from wordbank.editing.revisions import Outcome, edit_bank, locked_language
from wordbank.editing.storage import read_states
from wordbank.editing.words import WordEdit, WordState
from wordbank.models import Change, Revision
from wordbank.refusal import Refusal


@transaction.atomic
def revert(revision: Revision, *, user: User | None = None, keep_in_play: Collection[str] = ()) -> Outcome:
    """Undo a revision as a new one. What a later edit changed or built on stays, and is in `skipped`."""
    language = locked_language(revision.language.code)
    if Revision.objects.filter(reverts=revision).exists():
        raise Refusal(_("This change has already been undone."))
    changes = {change.word: change for change in revision.changes.order_by("pk")}
    settings = changes.pop("", Change(before={}, after={}))
    states, then = read_states(language, changes), _values_since_changed(revision)
    edits, skipped = [], []
    for word, change in changes.items():
        edit = _opposite(change, states[word], saw=then[word] | change.after)
        if word in keep_in_play and edit.takes_out_of_play:
            skipped.append(word)
        else:
            edits.append(edit)
    outcome = edit_bank(
        language.code,
        edits,
        settings=settings.before,
        settings_seen=settings.after,
        restored_settings_marks=(),
        user=user,
    )
    if outcome.revision:
        outcome.revision.reverts = revision
        outcome.revision.save()
    outcome.skipped = skipped + [conflict.word or language.name for conflict in outcome.conflicts]
    return outcome


def _opposite(change: Change, state: WordState, saw: dict[str, Any]) -> WordEdit:
    # A curator's weight must outlast the change of standing, which would otherwise clear it.
    undone: dict[str, Any] = ({"weight": state.weight} if "weight" in state.marks else {}) | change.before
    if undone.pop("target", True) is False:
        undone["retired"] = True
    return WordEdit(change.word, **undone, restored_marks=frozenset(), saw=saw)


def _values_since_changed(revision: Revision) -> defaultdict[str, dict[str, Any]]:
    """For each word, the fields that later revisions changed, as they were before the first of those."""
    later = Change.objects.filter(
        revision__language=revision.language, revision__gt=revision, word__in=revision.changes.values("word")
    )
    values: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for word, before in later.order_by("-revision").values_list("word", "before"):
        values[word] |= before
    return values
