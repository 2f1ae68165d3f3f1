"""The filters beside the lists."""

from typing import Any, cast

from django.contrib.admin import SimpleListFilter
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordbank.conditions import EVERYDAY, WORD_CONDITIONS, hint_condition
from wordbank.models import GuessableWord, Language
from wordbank.weights import NO_WEIGHT


def whose_word(rows: QuerySet[Any], to_word: str, condition: Q) -> QuerySet[Any]:
    """The rows whose `GuessableWord`, at the end of the lookup `to_word`, meets the condition."""
    return rows.filter(**{f"{to_word}pk__in": GuessableWord.objects.filter(condition)})


class _Filter(SimpleListFilter):
    choices_by_value: dict[str, StrOrPromise]

    def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: Any) -> None:
        super().__init__(request, params, model, model_admin)
        self.to_word: str = getattr(model_admin, "to_word", "")

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(self.choices_by_value.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        if self.value() not in dict(self.lookup_choices):
            raise IncorrectLookupParameters
        return self.narrowed(queryset, cast(str, self.value()))

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        raise NotImplementedError


class LanguageFilter(_Filter):
    title = _("language")
    parameter_name = "language"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(language.code, str(language)) for language in Language.objects.all()]

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**{f"{self.to_word}language__code": value})


class HintFilter(_Filter):
    title = _("hint")
    parameter_name = "review"
    choices_by_value = {
        "missing": _("No hint"),
        "giveaway": _("Gives the word away"),
        "doubtful": _("May give the word away"),
        "unreviewed": _("Model-written, unreviewed"),
        "approved": _("Approved"),
    }

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return whose_word(rows, self.to_word, hint_condition(value))


class TargetStateFilter(_Filter):
    title = _("state")
    parameter_name = "state"
    choices_by_value = {
        "active": _("In play"),
        "flagged": _("Plural or blocked, not yet retired"),
        "plural": _("Plural"),
        "blocked": _("Blocked"),
        "retired": _("Retired"),
        "removed": _("Removed"),
    }

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return whose_word(rows, self.to_word, WORD_CONDITIONS[value])


class WordStateFilter(TargetStateFilter):
    choices_by_value = {"guess-only": _("Guess only")} | TargetStateFilter.choices_by_value


class EverydayFilter(_Filter):
    title = _("everyday")
    parameter_name = "known"
    choices_by_value = {"yes": _("Everyday"), "no": _("Little known")}

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(EVERYDAY) if value == "yes" else rows.exclude(EVERYDAY)


class WeightFilter(_Filter):
    """For rows that have `counted_weight`."""

    title = _("weight")
    parameter_name = "likelihood"
    choices_by_value = {
        "high": _("0.25 and over"),
        "middle": _("From 0.01 to 0.25"),
        "low": _("Under 0.01"),
        "default": _("Has the default"),
    }

    def narrowed(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        conditions = {
            "high": Q(counted_weight__gte=0.25),
            "middle": Q(counted_weight__gte=0.01, counted_weight__lt=0.25),
            "low": Q(counted_weight__lt=0.01),
            "default": Q(weight=NO_WEIGHT),
        }
        return rows.filter(conditions[value])
