"""One edit of a bank as one transaction: all or nothing, with a new version and a line of history."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from wordbank import snapshot
from wordbank.editing import settings as language_settings
from wordbank.editing.storage import BATCH, read_states, write_states
from wordbank.editing.words import WordEdit, WordState, edited
from wordbank.models import Change, Language, Revision
from wordbank.refusal import Refusal
from wordbank.signals import bank_changed, bank_changing
from wordbank.spelling import shown

UNKNOWN_WORD = WordState()
HINT_FIELDS = {"hint", "hint_status"}


@dataclass
class Outcome:
    """What an edit changed, or would change. Shipped banks, dry runs and no-ops leave no `revision`."""

    changes: list[Change]
    revision: Revision | None = None
    skipped: list[str] = field(default_factory=list)  # words that an undo left as a later edit had set them


def locked_language(code: str) -> Language:
    """Inside a transaction: the language, with everyone else who would write to its bank held off."""
    return Language.objects.select_for_update().get(code=code)


def raise_version(language: Language) -> None:
    """Inside a transaction: make every process read this bank again."""
    Language.objects.filter(pk=language.pk).update(version=F("version") + 1)
    transaction.on_commit(snapshot.refresh, robust=True)


def record_revision(language: Language, user: User | None, note: str = "") -> Revision:
    """A line of history, to which the caller adds what it changed."""
    author = user.get_username() if user else ""
    return Revision.objects.create(language=language, user=user, author=author, note=shown(note, limit=199))


@transaction.atomic
def edit_bank(
    code: str,
    edits: Iterable[WordEdit] = (),
    *,
    settings: Mapping[str, Any] | None = None,
    restored_settings_marks: Sequence[str] | None = None,
    user: User | None = None,
    note: str = "",
    shipped: bool = False,
    dry_run: bool = False,
) -> Outcome:
    """Apply the edits in order, or raise a `Refusal` that names every bad one.

    `settings` uses the bank file's names, and can add a language. With `shipped`, the edits come from an
    upgrade, and yield to whatever a curator has set.
    """
    given = dict(settings or {})
    try:
        language = locked_language(code)
    except Language.DoesNotExist:
        language = language_settings.new_language(code, given)
    is_new = language.pk is None
    if not is_new:
        bank_changing.send(sender=Language, language=language)

    old_settings = language_settings.settings_of(language)
    if shipped:
        given = {name: value for name, value in given.items() if name not in language.curated}
    language_settings.apply_settings(language, given)
    old_states, states, new_targets = _plan(language, list(edits), shipped=shipped)
    if is_new:
        language_settings.derive_missing(language, given, states)

    changes = _settings_changes(old_settings, language_settings.settings_of(language))
    if not shipped:
        changed = [name for change in changes for name in change.after]
        marks = (
            changed
            if restored_settings_marks is None
            else [*restored_settings_marks, *([] if is_new else changed)]
        )
        language.curated = sorted({*language.curated, *marks} & language_settings.FIELD_OF.keys())
    for word, state in states.items():
        old = old_states.get(word, UNKNOWN_WORD)
        if after := state.differences(old):
            changes.append(Change(word=word, before=old.differences(state), after=after))

    language.save()
    write_states(language, states, new_targets)
    if not language.targets.active().exists():
        raise Refusal(_("%(language)s would be left without a target to play.") % {"language": language.name})
    outcome = Outcome(changes)
    if dry_run:
        transaction.set_rollback(True)
    elif changes:
        if not shipped and not is_new:
            outcome.revision = _record(language, changes, user, note)
        raise_version(language)
        bank_changed.send(
            sender=Language,
            language=language,
            words_changed=any(map(_read_by_solver, changes)),
            revision=outcome.revision,
        )
    return outcome


@transaction.atomic
def revert(revision: Revision, *, user: User | None = None) -> Outcome:
    """Undo a revision as a new one. What a later edit changed again stays, and is listed in `skipped`."""
    language = locked_language(revision.language.code)
    if Revision.objects.filter(reverts=revision).exists():
        raise Refusal(_("This change has already been undone."))
    changes = list(revision.changes.order_by("pk"))
    states = read_states(language, [change.word for change in changes])
    edits, skipped = [], []
    settings: dict[str, Any] = {}
    for change in changes:
        if change.word:
            current = {name: getattr(states[change.word], name) for name in ("hint", *change.after)}
        else:
            current = language_settings.settings_of(language)
        undone = {name: change.before[name] for name, value in change.after.items() if current[name] == value}
        if "hint" in change.after and "hint" not in undone:
            undone.pop("hint_status", None)
        if len(undone) < len(change.after):
            skipped.append(change.word or language.name)
        if not change.word:
            settings = undone
            continue
        if undone.pop("target", True) is False:
            undone["retired"] = True
        undone.setdefault("weight", states[change.word].weight)
        edits.append(WordEdit(change.word, **undone, restored_marks=frozenset()))
    outcome = edit_bank(language.code, edits, settings=settings, user=user)
    if outcome.revision:
        outcome.revision.reverts = revision
        outcome.revision.save()
    outcome.skipped = skipped
    return outcome


def _plan(
    language: Language, edits: list[WordEdit], *, shipped: bool
) -> tuple[dict[str, WordState], dict[str, WordState], list[str]]:
    """The stored states, those that the edits alter, and the new targets in order."""
    spelling = language.spelling
    words = [spelling.normalise(edit.word) for edit in edits]
    old = read_states(language, set(filter(spelling.spells, words))) if language.pk else {}
    altered: dict[str, WordState] = {}
    new_targets: list[str] = []
    reasons: list[str] = []
    for word, edit in zip(words, edits, strict=True):
        state = altered.get(word) or old.get(word, UNKNOWN_WORD)
        try:
            if fault := spelling.fault(word):
                raise Refusal(fault)
            after = edited(word, state, edit, spelling, shipped=shipped)
        except Refusal as refusal:
            reasons.append(f"{edit.where}: {refusal}" if edit.where else str(refusal))
            continue
        if after != state:
            altered[word] = after
        if after.target and not state.target:
            new_targets.append(word)
    if reasons:
        raise Refusal(*reasons)
    return old, altered, new_targets


def _settings_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
    after = {name: value for name, value in new.items() if value != old[name]}
    return [Change(word="", before={name: old[name] for name in after}, after=after)] if after else []


def _record(language: Language, changes: list[Change], user: User | None, note: str) -> Revision:
    revision = record_revision(language, user, note)
    for change in changes:
        change.revision = revision
    Change.objects.bulk_create(changes, batch_size=BATCH)
    return revision


def _read_by_solver(change: Change) -> bool:
    if change.word:
        return not change.after.keys() <= HINT_FIELDS
    return not language_settings.READ_BY_SOLVER.isdisjoint(change.after)
