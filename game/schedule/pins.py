"""A curator's choice of word for a day that has not begun."""

from datetime import date, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.models import PinChange
from game.schedule.draws import record_days, seal_days
from wordbank.editing import locked_language, raise_version, record_revision
from wordbank.models import Language, Revision, Target
from wordbank.refusal import Refusal
from wordbank.spelling import shown

# A pinned word is not drawn before its day, so a mistyped year would shelve it.
FURTHEST_PIN = timedelta(days=3653)
# Players remember a word for about this long.
RECENT = timedelta(days=365)


@transaction.atomic
def pin(
    code: str, day: date, word: str, *, user: User | None = None, seen: str | None = None
) -> Revision | None:
    """`seen` is the pin that the curator's page showed, blank for none. No revision means no change."""
    language = locked_language(code)
    return _repin(language, day, _active_target(language, word), user, seen)


@transaction.atomic
def unpin(code: str, day: date, *, user: User | None = None, seen: str | None = None) -> Revision | None:
    return _repin(locked_language(code), day, None, user, seen)


def undo_pin(change: PinChange, revision: Revision) -> None:
    """With the language locked: put the earlier pin back as a part of `revision`, or refuse."""
    language = revision.language
    _check_open(language, change.date)
    _check_pin(language, change.date, change.after)
    _set_pin(revision, change.date, _active_target(language, change.before) if change.before else None)


def pinned_since(revision: Revision) -> set[str]:
    """The words that later revisions pinned, to days that are still to come."""
    later = PinChange.objects.filter(revision__language=revision.language, revision__gt=revision)
    pins = revision.language.days.filter(sealed=False, pinned=True, target__word__in=later.values("after"))
    return set(pins.values_list("target__word", flat=True))


def nearest_repeat(language: Language, day: date, word: str) -> date | None:
    """The closest other day that has the word, if players would remember the one on the other."""
    days = language.days.filter(target__word=word, date__range=(day - RECENT, day + RECENT)).exclude(date=day)
    return min(days.values_list("date", flat=True), key=lambda other: abs(other - day), default=None)


def record_lost_pins(
    language: Language, revision: Revision | None, warnings: list[str], **signal: Any
) -> None:
    """Taking a word out of play drops its pins. The history says so, and an undo restores them."""
    seal_days(language)  # a day may have begun while the edit ran
    pins = language.days.filter(sealed=False, pinned=True).exclude(target__in=language.targets.active())
    if lost := list(pins.order_by("date").values_list("date", "target__word")):
        # An upgrade leaves no revision of its own.
        revision = revision or record_revision(language, None)
        PinChange.objects.bulk_create(
            PinChange(revision=revision, date=day, before=word) for day, word in lost
        )
        warning = _("%(word)s is out of play, so it loses its pin on %(day)s.")
        display = language.spelling.display
        warnings += [warning % {"word": display(word), "day": date_format(day)} for day, word in lost]


def _repin(
    language: Language, day: date, target: Target | None, user: User | None, seen: str | None
) -> Revision | None:
    _check_open(language, day)
    if _pinned_word(language, day) == (target.word if target else ""):
        return None
    if seen is not None:
        _check_pin(language, day, seen)
    revision = record_revision(language, user)
    _set_pin(revision, day, target)
    return revision


def _set_pin(revision: Revision, day: date, target: Target | None) -> None:
    language = revision.language
    PinChange.objects.create(
        revision=revision, date=day, before=_pinned_word(language, day), after=target.word if target else ""
    )
    language.days.filter(date=day).delete()
    if target:
        # Had the word just been drawn for tomorrow, players would meet it twice.
        target.days.filter(sealed=False, pinned=False).delete()
        language.days.create(date=day, target=target, pinned=True)
    record_days(language)
    raise_version(language)


def _check_open(language: Language, day: date) -> None:
    current = record_days(language)
    names = {"day": date_format(day)}
    if day <= current or language.days.filter(date=day, sealed=True).exists():
        raise Refusal(_("%(day)s has already begun, so its word cannot change.") % names)
    if day > current + FURTHEST_PIN:
        raise Refusal(_("%(day)s is more than ten years away. Check the year.") % names)


def _check_pin(language: Language, day: date, expected: str) -> None:
    word = _pinned_word(language, day)
    if word == expected:
        return
    names = {"day": date_format(day), "word": word}
    if word:
        raise Refusal(_("“%(word)s” is now pinned to %(day)s, so that day was left as it is.") % names)
    raise Refusal(_("The pin on %(day)s has been taken off in the meantime.") % names)


def _pinned_word(language: Language, day: date) -> str:
    return language.days.filter(date=day, pinned=True).values_list("target__word", flat=True).first() or ""


def _active_target(language: Language, typed: str) -> Target:
    word = language.spelling.normalise(typed)
    if fault := language.spelling.fault(word):
        raise Refusal(fault)
    target = language.targets.active().filter(word=word).first()
    if target is None:
        raise Refusal(
            _("“%(word)s” is not an active target, so it cannot be pinned.") % {"word": shown(word)}
        )
    return target
