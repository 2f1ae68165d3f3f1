"""Changes in words that a curator can read."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from django.utils.formats import localize
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from wordbank.models import FIELD_OF, Change, Hint, Language, Revision
from wordbank.spelling import shown

# A field's new value, as said of one word and as the label of a count.
_EVENTS: dict[tuple[str, object], tuple[StrOrPromise, StrOrPromise]] = {
    ("removed", False): (gettext_lazy("added to the word list"), gettext_lazy("Words added")),
    ("removed", True): (gettext_lazy("removed from the word list"), gettext_lazy("Words removed")),
    ("target", True): (gettext_lazy("made a target"), gettext_lazy("New targets")),
    ("retired", True): (gettext_lazy("retired from play"), gettext_lazy("Targets retired")),
    ("retired", False): (gettext_lazy("restored to play"), gettext_lazy("Targets restored")),
    ("plural", True): (gettext_lazy("flagged as a plural"), gettext_lazy("Plurals flagged")),
    ("plural", False): (gettext_lazy("no longer a plural"), gettext_lazy("Plurals unflagged")),
    ("blocked", True): (gettext_lazy("flagged as blocked"), gettext_lazy("Words blocked")),
    ("blocked", False): (gettext_lazy("no longer blocked"), gettext_lazy("Words unblocked")),
    ("everyday", True): (gettext_lazy("marked as everyday"), gettext_lazy("Marked as everyday")),
    ("everyday", False): (gettext_lazy("no longer everyday"), gettext_lazy("No longer everyday")),
    ("hint_status", Hint.Status.APPROVED): (gettext_lazy("hint approved"), gettext_lazy("Hints approved")),
    ("hint_status", Hint.Status.MODEL): (gettext_lazy("hint unreviewed"), gettext_lazy("Hints to review")),
}


def history_of(language: Language, word: str = "") -> list[tuple[Revision, str]]:
    """What has happened to a word or, with none, to the bank's settings, newest first."""
    changes = Change.objects.filter(word=word, revision__language=language).order_by("-revision")
    return [(change.revision, describe(change)) for change in changes.select_related("revision__reverted_by")]


def describe(change: Change) -> str:
    if not change.word:
        return "; ".join(_setting(name, change) for name in change.after)
    phrases = [str(said) for said, _label in _events(change)]
    if "hint" in change.after:
        phrases.append(_hint(change.before["hint"], change.after["hint"]))
    if "weight" in change.after:
        weights = {"old": weight_text(change.before["weight"]), "new": weight_text(change.after["weight"])}
        phrases.append(_("weight: %(old)s → %(new)s") % weights)
    return "; ".join(phrases)


def weight_text(weight: float) -> str:
    return str(localize(Decimal(f"{weight:g}"))) if weight else _("default")


def summarise(changes: Iterable[Change]) -> dict[str, int]:
    """How many of each kind of change there are, under its label."""
    # Lazy texts are slow to hash, so they are counted by their keys.
    events: Counter[tuple[str, object]] = Counter()
    hints = weights = settings = 0
    for change in changes:
        if change.word:
            events.update(_event_keys(change))
            hints += "hint" in change.after
            weights += "weight" in change.after
        else:
            settings += len(change.after)
    counts = {str(label): events[key] for key, (_said, label) in _EVENTS.items()}
    counts |= {_("Hints changed"): hints, _("Weights changed"): weights, _("Settings changed"): settings}
    return {label: count for label, count in counts.items() if count}


def _events(change: Change) -> list[tuple[StrOrPromise, StrOrPromise]]:
    return [_EVENTS[key] for key in _event_keys(change)]


def _event_keys(change: Change) -> list[tuple[str, object]]:
    """A rewritten hint's status goes without saying."""
    return [
        (name, value)
        for name, value in _EVENTS
        if name in change.after
        and change.after[name] == value
        and not (name == "hint_status" and "hint" in change.after)
    ]


def _hint(old: str, new: str) -> str:
    if old and new:
        return _("hint changed from “%(old)s” to “%(new)s”") % {"old": old, "new": new}
    return (_("given the hint “%(hint)s”") if new else _("hint “%(hint)s” cleared")) % {"hint": old or new}


def _setting(name: str, change: Change) -> str:
    def short(value: object) -> str:
        return shown(" ".join(map(str, value)) if isinstance(value, list) else str(value)) or "—"

    label = getattr(Language, FIELD_OF[name]).field.verbose_name
    return f"{label}: {short(change.before[name])} → {short(change.after[name])}"
