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
from wordbank.editing.conflicts import Conflict, uncontested, unseen_settings, unseen_values
from wordbank.editing.storage import BATCH, read_states, write_states
from wordbank.editing.words import HINT_FIELDS, UNKNOWN_WORD, WordEdit, WordState, edited
from wordbank.fairness import hint_warning
from wordbank.keys import keys_of_language, split_key
from wordbank.models import FIELD_OF, SHARED_SETTINGS, Change, Language, Revision
from wordbank.refusal import Refusal
from wordbank.signals import bank_changed, bank_changing
from wordbank.spelling import shown


@dataclass
class Outcome:
    """What an edit changed, or would change. Shipped banks, dry runs and no-ops leave no `revision`."""

    changes: list[Change]
    revision: Revision | None = None
    skipped: list[str] = field(default_factory=list)  # words that an undo left as a later edit had set them
    conflicts: list[Conflict] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # sentences on what else it did, or may have done amiss


def locked_language(code: str) -> Language:
    """Inside a transaction: the bank of that key, with everyone else who would write to it held off."""
    # A language's banks share settings, so they are locked together, and always in the same order.
    banks = Language.objects.filter(code__in=keys_of_language(split_key(code)[0]))
    for language in banks.select_for_update().order_by("pk"):
        if language.code == code:
            return language
    raise Language.DoesNotExist(f"There is no bank “{shown(code)}”.")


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
    settings_seen: Mapping[str, Any] | None = None,
    restored_settings_marks: Sequence[str] | None = None,
    user: User | None = None,
    note: str = "",
    shipped: bool = False,
    dry_run: bool = False,
) -> Outcome:
    """Apply the edits in order, or raise a `Refusal` that names every bad one.

    `code` is the bank's key. `settings` uses the bank file's names, and can add a language. With `shipped`,
    the edits come from an upgrade, and yield to whatever a curator has set. `settings_seen` is to `settings`
    what `saw` is to a `WordEdit`.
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
    unseen = unseen_settings(given, settings_seen or {}, old_settings)
    language_settings.apply_settings(language, given | unseen)
    old_states, states, new_targets, conflicts = _plan(language, list(edits), shipped=shipped)
    if unseen:
        conflicts.append(Conflict("", WordEdit("", saw=settings_seen), unseen))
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
        language.curated = sorted({*language.curated, *marks} & FIELD_OF.keys())
    for word, state in states.items():
        old = old_states.get(word, UNKNOWN_WORD)
        if after := state.differences(old):
            changes.append(Change(word=word, before=old.differences(state), after=after))

    language.save()
    write_states(language, states, new_targets)
    if not language.targets.active().exists():
        raise Refusal(_("%(language)s would be left without a target to play.") % {"language": language})
    outcome = Outcome(changes, conflicts=conflicts)
    if not shipped:
        restoring = is_new or restored_settings_marks is not None
        outcome.warnings += _starter_warnings(language, old_settings["starters"], changes, restoring)
        outcome.warnings += _hint_warnings(language, changes, states)
    shared = _shared_part(changes)
    if shared:
        _share_settings(language, shared, outcome.warnings)
    if dry_run:
        transaction.set_rollback(True)
    elif changes:
        if not shipped and not is_new:
            outcome.revision = _record(language, changes, user, note)
        elif not shipped and shared and language.other_lengths().exists():
            outcome.revision = _record(language, [shared], user, note)
        raise_version(language)
        bank_changed.send(
            sender=Language,
            language=language,
            words_changed=any(map(_read_by_solver, changes)),
            revision=outcome.revision,
            warnings=outcome.warnings,
        )
    return outcome


def _shared_part(changes: list[Change]) -> Change | None:
    """What they do to the settings that a language's banks share."""
    if not changes or changes[0].word:
        return None
    before, after = (
        {name: value for name, value in values.items() if name in SHARED_SETTINGS}
        for values in (changes[0].before, changes[0].after)
    )
    return Change(word="", before=before, after=after) if after else None


def _share_settings(language: Language, change: Change, warnings: list[str]) -> None:
    for other in language.other_lengths():
        bank_changing.send(sender=Language, language=other)
        language_settings.share_settings(language, other)
        other.save()
        raise_version(other)
        bank_changed.send(
            sender=Language,
            language=other,
            words_changed=_read_by_solver(change),
            revision=None,
            warnings=warnings,
        )


def _plan(
    language: Language, edits: list[WordEdit], *, shipped: bool
) -> tuple[dict[str, WordState], dict[str, WordState], list[str], list[Conflict]]:
    """The stored states, those that the edits alter, the new targets in order, and the conflicts."""
    spelling = language.spelling
    words = [spelling.normalise(edit.word) for edit in edits]
    old = read_states(language, set(filter(spelling.spells, words))) if language.pk else {}
    altered: dict[str, WordState] = {}
    new_targets: list[str] = []
    conflicts: list[Conflict] = []
    reasons: list[str] = []
    for word, edit in zip(words, edits, strict=True):
        state = altered.get(word) or old.get(word, UNKNOWN_WORD)
        try:
            if fault := spelling.fault(word):
                raise Refusal(fault)
            after = edited(word, state, edit, spelling, shipped=shipped)
            if unseen := unseen_values(edit, old.get(word, UNKNOWN_WORD), state, after):
                conflicts.append(Conflict(word, edit, unseen, spelling))
                after = edited(word, state, uncontested(edit, unseen, state), spelling, shipped=shipped)
        except Refusal as refusal:
            reasons.append(f"{edit.where}: {refusal}" if edit.where else str(refusal))
            continue
        if after != state:
            altered[word] = after
        if after.target and not state.target:
            new_targets.append(word)
    if reasons:
        raise Refusal(*reasons)
    return old, altered, new_targets, conflicts


def _starter_warnings(
    language: Language, before: Sequence[str], changes: list[Change], restoring: bool
) -> list[str]:
    """A new starter must be playable. One that was stored earlier, or whose word leaves, is only idle."""
    added = set(language.starters) - set(before)
    leaving = {
        change.word for change in changes if change.after.get("removed") or change.after.get("blocked")
    }
    doubtful = [word for word in language.starters if word in added or word in leaving]
    playable = language.words.filter(word__in=doubtful, removed=False, blocked=False)
    idle = sorted(set(doubtful).difference(playable.values_list("word", flat=True)))
    if not restoring and (refused := [word for word in idle if word in added]):
        reason = _("“%(word)s” cannot be a starter: it is not in the word list, or it is blocked.")
        raise Refusal(*(reason % {"word": word} for word in refused))
    warning = _("The solvers will pass over the starter “%(word)s” while it is blocked or not in the list.")
    return [warning % {"word": word} for word in idle]


def _hint_warnings(language: Language, changes: list[Change], states: Mapping[str, WordState]) -> list[str]:
    spelling = language.spelling
    hinted = (change.word for change in changes if not HINT_FIELDS.isdisjoint(change.after))
    return [warning for word in hinted if (warning := hint_warning(word, states[word].hint, spelling))]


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
