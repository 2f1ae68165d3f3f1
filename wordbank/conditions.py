"""The conditions by which curators sort out words and hints. Each is a filter on `GuessableWord`."""

from collections.abc import Callable
from functools import lru_cache

from django.db.models import Case, F, Q, When

from wordbank.fairness import gives_away, hint_warning
from wordbank.models import Hint, Language, is_active
from wordbank.spelling import Spelling
from wordbank.weights import NO_WEIGHT, default_weight

WORD_CONDITIONS = {
    "active": is_active(to_target="target__"),
    "flagged": Q(target__retired=False) & (Q(plural=True) | Q(blocked=True)),
    "guess-only": Q(target__isnull=True, removed=False),
    "plural": Q(plural=True),
    "blocked": Q(blocked=True),
    "retired": Q(target__retired=True),
    "removed": Q(removed=True),
}
EVERYDAY = Q(everyday=True) | WORD_CONDITIONS["active"]
WEIGHT = Case(
    When(~Q(weight=NO_WEIGHT), F("weight")),
    When(WORD_CONDITIONS["active"], default_weight(in_play=True, plural=False)),
    When(WORD_CONDITIONS["plural"], default_weight(in_play=False, plural=True)),
    default=default_weight(in_play=False, plural=False),
)
_STATUSES = {"missing": "", "unreviewed": Hint.Status.MODEL, "approved": Hint.Status.APPROVED}


def hint_condition(name: str) -> Q:
    """For `missing`, `giveaway`, `doubtful`, `unreviewed` or `approved`."""
    if judge := {"giveaway": is_giveaway, "doubtful": is_doubtful}.get(name):
        return Q(target__hint__in=_hint_ids(judge))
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
    return _judged(gives_away, word, hint, language.alphabet, tuple(language.fold.items()))


def is_doubtful(word: str, hint: str, language: Language) -> bool:
    warned = _judged(hint_warning, word, hint, language.alphabet, tuple(language.fold.items()))
    return warned and not is_giveaway(word, hint, language)


def _hint_ids(judge: Callable[[str, str, Language], bool]) -> list[int]:
    languages = Language.objects.in_bulk()
    written = Hint.objects.exclude(text="").values_list("pk", "target__word", "text", "target__language")
    return [pk for pk, word, hint, language in written if judge(word, hint, languages[language])]


# Judged afresh rather than stored, so that an upgrade's better rules reach old hints.
@lru_cache(maxsize=50_000)
def _judged(
    rule: Callable[[str, str, Spelling], object],
    word: str,
    hint: str,
    alphabet: str,
    fold: tuple[tuple[str, str], ...],
) -> bool:
    return bool(rule(word, hint, Spelling(alphabet, dict(fold))))
