"""The conditions by which curators sort out words and hints. Each is a filter on `GuessableWord`."""

from functools import lru_cache

from django.db.models import Q

from wordbank.fairness import gives_away
from wordbank.models import Hint, Language, is_active
from wordbank.spelling import Spelling

WORD_CONDITIONS = {
    "active": is_active(to_target="target__"),
    "flagged": Q(target__retired=False) & (Q(plural=True) | Q(blocked=True)),
    "guess-only": Q(target__isnull=True, removed=False),
    "plural": Q(plural=True),
    "blocked": Q(blocked=True),
    "retired": Q(target__retired=True),
    "removed": Q(removed=True),
}
_STATUSES = {"missing": "", "unreviewed": Hint.Status.MODEL, "approved": Hint.Status.APPROVED}


def hint_condition(name: str) -> Q:
    """For `missing`, `giveaway`, `unreviewed` or `approved`."""
    if name == "giveaway":
        return Q(target__hint__in=_giveaway_ids())
    return Q(target__hint__status=_STATUSES[name])


def search_condition(text: str, fields: tuple[str, ...] = ("word", "target__hint__search_text")) -> Q:
    """Each term is in one of these normalised fields, folded as the row's own language folds it."""
    condition = Q(pk__in=[])
    for language in Language.objects.all():
        terms = language.spelling.normalise(text).split()
        found = (Q(*((f"{field}__contains", term) for field in fields), _connector=Q.OR) for term in terms)
        condition |= Q(*found, language=language)
    return condition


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
