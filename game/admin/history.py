"""One history for everything that curators do, and the undo."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count, Model, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from game.admin.undo import undo
from game.models import PinChange, ReportChange
from wordbank.admin.base import LONGEST_SEARCH, ExportingAdmin, curator
from wordbank.admin.filters import LanguageFilter
from wordbank.admin.notices import tell_refusal
from wordbank.editing.storage import BATCH
from wordbank.history import describe, summarise
from wordbank.models import Change, Language, Revision
from wordbank.refusal import Refusal
from wordbank.sheets.writer import Record
from wordbank.spelling import Spelling
from wordbank.wording import first_few

# Each kind of part that a revision may have, by its name on the revision.
PARTS: dict[str, Any] = {"changes": Change, "pin_changes": PinChange, "report_changes": ReportChange}
PARTS_IN_LIST = 3
PARTS_ON_PAGE = 200


def told(part: Model, spelling: Spelling) -> tuple[str, str]:
    """What a part of a revision is about, and what happened to that."""
    if isinstance(part, Change):
        return part.word, describe(part)
    if isinstance(part, ReportChange):
        if part.reopened:
            phrase = ngettext("%(count)d report reopened", "%(count)d reports reopened", part.count)
        else:
            phrase = ngettext("%(count)d report closed", "%(count)d reports closed", part.count)
        return part.word, phrase % {"count": part.count}
    assert isinstance(part, PinChange)
    names = {"day": date_format(part.date), "old": spelling.display(part.before)}
    if not part.after:
        return part.before, gettext("unpinned from %(day)s") % names
    if part.before:
        return part.after, gettext("pinned to %(day)s in place of %(old)s") % names
    return part.after, gettext("pinned to %(day)s") % names


def _displayed(parts: Iterable[Model], revision: Revision) -> list[tuple[str, str]]:
    spelling = revision.language.spelling
    return [(spelling.display(word), happened) for word, happened in (told(part, spelling) for part in parts)]


@admin.register(Revision)
class RevisionAdmin(ExportingAdmin[Revision]):
    introduction = _("Everything that curators have done. Open a change to see it in full or to undo it.")
    list_display = ["number", "when", "who", "language", "what"]
    list_filter = [LanguageFilter]
    list_select_related = ["language", "reverted_by"]
    search_fields = ["author"]
    search_help_text = _("Searches by a whole word, a curator’s name or a file’s name.")
    ordering = ["-pk"]
    export_formats = ("xlsx", "csv", "json")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Revision]:
        revisions = super().get_queryset(request)
        for name, model in PARTS.items():
            own = model.objects.filter(revision=OuterRef("pk")).values("revision")
            revisions = revisions.annotate(
                **{f"{name}_count": Subquery(own.annotate(count=Count("pk")).values("count"))}
            ).prefetch_related(Prefetch(name, model.objects.order_by("pk")[:PARTS_IN_LIST], f"first_{name}"))
        return revisions

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Revision], search_term: str
    ) -> tuple[QuerySet[Revision], bool]:
        if not (term := search_term.strip()[:LONGEST_SEARCH]):
            return queryset, False
        words = {language.spelling.normalise(term) for language in Language.objects.all()}
        found = Q(author__icontains=term) | Q(note__icontains=term)
        for model, fields in ((Change, ["word"]), (ReportChange, ["word"]), (PinChange, ["before", "after"])):
            for field in fields:
                found |= Q(pk__in=model.objects.filter(**{f"{field}__in": words}).values("revision"))
        return queryset.filter(found), False

    def records(self, rows: QuerySet[Revision]) -> Sequence[Record]:
        """A row for each part. No column is `word`, so that an import cannot take them for edits."""
        every_part = (Prefetch(name, model.objects.order_by("pk")) for name, model in PARTS.items())
        return [
            {
                "change": revision.pk,
                "when": revision.made_at.isoformat(timespec="seconds"),
                "who": self.who(revision),
                "language": revision.language.code,
                "subject": subject,
                "what": happened,
            }
            for revision in rows.prefetch_related(None).prefetch_related(*every_part).iterator(BATCH)
            for name in PARTS
            for subject, happened in (
                told(part, revision.language.spelling) for part in getattr(revision, name).all()
            )
        ]

    @admin.display(description=_("change"), ordering="pk")
    def number(self, revision: Revision) -> str:
        return gettext("Change %(number)d") % {"number": revision.pk}

    @admin.display(description=_("when"), ordering="made_at")
    def when(self, revision: Revision) -> str:
        return render_to_string("admin/curation/when.html", {"revision": revision})

    @admin.display(description=_("who"), ordering="author")
    def who(self, revision: Revision) -> str:
        return revision.author or gettext("command line")

    @admin.display(description=_("what"))
    def what(self, revision: Revision) -> str:
        first = [part for name in PARTS for part in getattr(revision, f"first_{name}")][:PARTS_IN_LIST]
        total = sum(getattr(revision, f"{name}_count") or 0 for name in PARTS)
        context = {"revision": revision, "parts": _displayed(first, revision), "more": total - len(first)}
        return render_to_string("admin/curation/revision_summary.html", context)

    def row_page(self, request: HttpRequest, revision: Revision) -> HttpResponse:
        if request.method == "POST":
            return self._undo(request, revision)
        parts = [part for name in PARTS for part in getattr(revision, name).order_by("pk")]
        page = Paginator(parts, PARTS_ON_PAGE).get_page(request.GET.get("page"))
        return self.page(
            request,
            "revision",
            title=self.number(revision),
            revision=revision,
            counts=summarise(part for part in parts if isinstance(part, Change)) if len(parts) > 1 else {},
            page=page,
            changes=_displayed(page, revision),
        )

    def _undo(self, request: HttpRequest, revision: Revision) -> HttpResponse:
        try:
            undoing, left, warnings = undo(revision, user=curator(request))
        except Refusal as refusal:
            tell_refusal(request, refusal)
            return HttpResponseRedirect(request.get_full_path())
        done = (
            gettext("Change %(number)d is partly undone.")
            if left
            else gettext("Change %(number)d is undone.")
        )
        messages.success(request, done % {"number": revision.pk})
        for sentences in filter(None, (left, warnings)):
            messages.warning(request, first_few(sentences))
        return HttpResponseRedirect(reverse("admin:wordbank_revision_change", args=[undoing.pk]))
