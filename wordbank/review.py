"""Which hints and targets need a curator's eye."""

from functools import lru_cache

from django.db.models import Q, QuerySet

from wordbank.fairness import gives_away
from wordbank.models import Hint, Language
from wordbank.spelling import Spelling

# Over targets: those that were meant to be in play but cannot be drawn.
FLAGGED = Q(retired=False) & (Q(entry__plural=True) | Q(entry__blocked=True))


def hints_that_are(condition: str) -> QuerySet[Hint]:
    """Hints that are `missing`, `giveaway`, `unreviewed` or `approved`."""
    if condition == "giveaway":
        return Hint.objects.filter(pk__in=_giveaway_ids())
    statuses = {"missing": "", "unreviewed": Hint.Status.MODEL, "approved": Hint.Status.APPROVED}
    return Hint.objects.filter(status=statuses[condition])


def is_giveaway(word: str, hint: str, language: Language) -> bool:
    return _judged(word, hint, language.alphabet, tuple(language.fold.items()))


def _giveaway_ids() -> list[int]:
    languages = Language.objects.in_bulk()
    written = Hint.objects.exclude(text="").values_list("pk", "target__word", "text", "target__language")
    return [pk for pk, word, hint, language in written if is_giveaway(word, hint, languages[language])]


# Judged afresh rather than stored, so that an upgrade's better rules reach old hints.
@lru_cache(maxsize=50_000)
def _judged(word: str, hint: str, alphabet: str, fold: tuple[tuple[str, str], ...]) -> bool:
    return gives_away(word, hint, Spelling(alphabet, dict(fold)))
