from collections.abc import Callable, Sequence
from functools import partial

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.admin.settling import accept_reports, dismiss_reports
from game.models import WordReport
from wordbank.admin import word_lists
from wordbank.admin.base import LONGEST_SEARCH, ExportingAdmin, curator, for_each_language
from wordbank.admin.filters import LanguageFilter
from wordbank.admin.notices import tell_revision, with_link
from wordbank.admin.seen import Seen, seen_rows
from wordbank.conditions import search_condition
from wordbank.editing import locked_language
from wordbank.models import GuessableWord, Language, Revision
from wordbank.sheets.writer import Record
from wordbank.spelling import Spelling
from wordbank.wording import MOST_NAMED

ACCEPTED = _("Words accepted: %(count)d.")


def _action(
    name: str, description: StrOrPromise, settle: Callable[..., Revision], summary: StrOrPromise
) -> Callable[..., None]:
    @admin.action(description=description, permissions=["change"])
    @transaction.atomic
    def action(reports: "WordReportAdmin", request: HttpRequest, rows: QuerySet[WordReport]) -> None:
        for code in Language.objects.values_list("code", flat=True):
            locked_language(code)
        still_open = {
            str(pk): (code, word) for pk, code, word in rows.values_list("pk", "language__code", "word")
        }
        for revision in for_each_language(still_open.values(), partial(settle, user=curator(request))):
            tell_revision(request, revision, summary % {"count": revision.report_changes.count()})
        _tell_settled(
            request, [pk for pk in request.POST.getlist(ACTION_CHECKBOX_NAME) if pk not in still_open]
        )

    action.__name__ = name
    return action


def _tell_settled(request: HttpRequest, keys: list[str]) -> None:
    """Name the ticked reports that someone else settled first, each with the way to act on it still."""
    seen = seen_rows(request, {"code": "", "word": ""})
    named = [seen[key] for key in keys if key in seen][:MOST_NAMED]
    spellings = {language.code: language.spelling for language in Language.objects.all()}
    for report in named:
        entries = GuessableWord.objects.filter(
            language__code=report["code"], word=report["word"], removed=False
        )
        if entry := entries.first():
            text = gettext("%(word)s was accepted in the meantime, so your action did not touch it.")
            link = reverse("admin:wordbank_guessableword_change", args=[entry.pk]), gettext("Open the word")
        else:
            text = gettext("%(word)s was dismissed in the meantime, so your action did not touch it.")
            link = reverse("admin:wordbank_guessableword_add"), gettext("Add words")
        spelling = spellings.get(report["code"], Spelling(""))
        messages.warning(request, with_link(text % {"word": spelling.display(report["word"])}, *link))
    if others := len(keys) - len(named):
        text = gettext("Reports that were settled in the meantime, and left as they are: %(count)d.")
        messages.warning(request, text % {"count": others})


@admin.register(WordReport)
class WordReportAdmin(ExportingAdmin[WordReport]):
    introduction = _(
        "The game refused these, and players said “This is a word”. Accepting one makes it a valid guess, "
        "not a target."
    )
    list_display = [word_lists.word, "count", "language", "past"]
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

    def seen(self, row: WordReport) -> Seen:
        return {"code": row.language.code, "word": row.word}

    def records(self, rows: QuerySet[WordReport]) -> Sequence[Record]:
        return [
            {"word": word, "language": code, "reports": count}
            for word, code, count in rows.values_list("word", "language__code", "count")
        ]

    @admin.display(description=_("note"))
    def past(self, report: WordReport) -> str:
        return word_lists.badges(("todo", _("Removed earlier"))) if vars(report)["once_listed"] else ""
