"""Lets a file be imported again after its import was undone."""

from collections.abc import Sequence
from dataclasses import replace

from wordbank.editing.words import WordEdit
from wordbank.models import Change, Language, Revision

FLAGS = ["removed", "retired"]


def as_if_never_undone(language: Language, edits: Sequence[WordEdit]) -> list[WordEdit]:
    """An undo cannot delete, so it removes added words and retires new targets. These edits revive them.

    A word that a curator removed or retired on purpose stays so, unless the edit itself says otherwise.
    """
    left = left_by_undos(language)
    revived = []
    for edit in edits:
        word = language.spelling.normalise(edit.word) if left else edit.word
        if edit.removed is None and (word, "removed") in left:
            edit = replace(edit, removed=False)
        if edit.target and edit.retired is None and (word, "retired") in left:
            edit = replace(edit, retired=False)
        revived.append(edit)
    return revived


def left_by_undos(language: Language) -> set[tuple[str, str]]:
    """Each word and flag whose latest change is an undo that set it."""
    first_undo = Revision.objects.filter(language=language, reverts__isnull=False).order_by("pk").first()
    if first_undo is None:
        return set()
    changes = Change.objects.filter(
        revision__language=language, revision__gte=first_undo, after__has_any_keys=FLAGS
    )
    latest = {
        (word, flag): after[flag] and reverts is not None
        for word, after, reverts in changes.order_by("pk").values_list("word", "after", "revision__reverts")
        for flag in FLAGS
        if flag in after
    }
    return {key for key, left in latest.items() if left}
