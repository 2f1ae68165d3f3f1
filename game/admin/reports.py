from collections.abc import Callable, Sequence
from functools import partial

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.admin.settling import accept_reports, dismiss_reports
from game.models import WordReport
from wordbank.admin.base import LONGEST_SEARCH, ExportingAdmin, curator, for_each_language
from wordbank.admin.filters import LanguageFilter
from wordbank.admin.notices import tell_revision
from wordbank.admin.word_lists import badges
from wordbank.conditions import search_condition
from wordbank.models import GuessableWord, Revision
from wordbank.sheets.writer import Record

ACCEPTED = _("Words accepted: %(count)d.")


def _action(
    name: str, description: StrOrPromise, settle: Callable[..., Revision], summary: StrOrPromise
) -> Callable[..., None]:
    @admin.action(description=description, permissions=["change"])
    def action(reports: "WordReportAdmin", request: HttpRequest, rows: QuerySet[WordReport]) -> None:
        pairs = rows.values_list("language__code", "word")
        for revision in for_each_language(pairs, partial(settle, user=curator(request))):
            tell_revision(request, revision, summary % {"count": revision.report_changes.count()})

    action.__name__ = name
    return action


@admin.register(WordReport)
class WordReportAdmin(ExportingAdmin[WordReport]):
    introduction = _(
        "The game refused these, and players said “This is a word”. Accepting one makes it a valid guess, "
        "not a target."
    )
    list_display = ["word", "count", "language", "past"]
    list_display_links = None
    list_filter = [LanguageFilter]
    list_select_related = ["language"]
    search_fields = ["word"]
    ordering = ["-count", "word"]
    actions = [
        _action("accept", _("Accept"), accept_reports, ACCEPTED),
        _action("accept_plural", _("Accept as plural"), partial(accept_reports, plural=True), ACCEPTED),
        _action("accept_blocked", _("Accept as blocked"), partial(accept_reports, blocked=True), ACCEPTED),
        _action("dismiss", _("Dismiss"), dismiss_reports, _("Words dismissed: %(count)d.")),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordReport]:
        once_listed = GuessableWord.objects.filter(language=OuterRef("language"), word=OuterRef("word"))
        return WordReport.objects.unsettled().annotate(once_listed=Exists(once_listed))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[WordReport], search_term: str
    ) -> tuple[QuerySet[WordReport], bool]:
        return queryset.filter(search_condition(search_term[:LONGEST_SEARCH], ("word",))), False

    def records(self, rows: QuerySet[WordReport]) -> Sequence[Record]:
        return [
            {"word": word, "language": code, "reports": count}
            for word, code, count in rows.values_list("word", "language__code", "count")
        ]

    @admin.display(description=_("note"))
    def past(self, report: WordReport) -> str:
        return badges(("todo", _("Removed earlier"))) if vars(report)["once_listed"] else ""
