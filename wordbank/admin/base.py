"""What every curators' page shares."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.templatetags.admin_urls import add_preserved_filters
from django.contrib.admin.views.main import ChangeList
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise

from wordbank.admin.notices import tell_refusal
from wordbank.admin.seen import Seen
from wordbank.editing import locked_language
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.sheets.writer import FORMATS, Record

M = TypeVar("M", bound=Model)
T = TypeVar("T")
W = TypeVar("W")

# Every term is a join condition in each language, and SQLite limits how deep those may nest.
LONGEST_SEARCH = 100


def curator(request: HttpRequest) -> User:
    """The admin site lets nobody in without an account."""
    return cast(User, request.user)


def download(name: str, extension: str, content: bytes) -> HttpResponse:
    disposition = {"Content-Disposition": f'attachment; filename="fivefold-{name}.{extension}"'}
    return HttpResponse(content, content_type=FORMATS[extension].content_type, headers=disposition)


def _answering(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Lets the browser drop its copies of the form's hints: they are saved, or shown again. See drafts.js."""
    if token := request.POST.get("draft_token"):
        request.session["answered_draft_token"] = token
    return response


class ShrinkingPaginator(Paginator[Any]):
    """Work on a filtered list empties its last page; Django would then drop the filters as a bad address."""

    def validate_number(self, number: Any) -> int:
        return max(1, min(int(number), self.num_pages))


class CuratorAdmin(admin.ModelAdmin[M]):
    """Django's lists, with pages of our own in place of its forms, which would save past the rules."""

    change_list_template = "admin/curation/list.html"
    list_per_page = 50
    paginator = ShrinkingPaginator
    empty_value_display = ""
    show_facets = admin.ShowFacets.NEVER
    introduction: StrOrPromise = ""
    add_label: StrOrPromise = ""  # with none, rows cannot be added

    def add_page(self, request: HttpRequest) -> HttpResponse:
        raise Http404

    def row_page(self, request: HttpRequest, row: M) -> HttpResponse:
        """A POST arrives in a transaction with the row's language locked, so `row` is current."""
        raise Http404

    def language_of(self, row: Any) -> Language:
        return cast(Language, row.language)

    def seen(self, row: M) -> Seen:
        """What a list shows of the row, as far as its actions rest on that."""
        return {}

    def listed_rows(self, request: HttpRequest, found: Any) -> Any:
        return found

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        rows: Any = super().get_changelist_instance(request)
        rows.result_list = self.listed_rows(request, rows.result_list)
        rows.seen = lambda: json.dumps(
            {row.pk: self.seen(row) for row in rows.result_list}, ensure_ascii=False
        )
        return cast(ChangeList, rows)

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **options: Any
    ) -> HttpResponse:
        if object_id is None:
            self.require(self.has_add_permission(request))
            return _answering(request, self.add_page(request))
        return self.row_view(request, object_id, self.row_page)

    def row_view(
        self, request: HttpRequest, object_id: str, page: Callable[[HttpRequest, M], HttpResponse]
    ) -> HttpResponse:
        self.require_access(request)
        row = self._row(request, object_id)
        if request.method != "POST":
            return page(request, row)
        try:
            with transaction.atomic():
                locked_language(self.language_of(row).code)
                response = page(request, self._row(request, object_id))
        except Refusal as refusal:  # the commit itself was refused: a day began meanwhile
            list(messages.get_messages(request))  # discards the news of success
            tell_refusal(request, refusal)
            return HttpResponseRedirect(request.get_full_path())
        return _answering(request, response)

    def history_view(self, request: HttpRequest, object_id: str, *args: Any, **options: Any) -> HttpResponse:
        return HttpResponseRedirect(self.url(request, "change", object_id) + "#history")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": capfirst(self.opts.verbose_name_plural)} | (extra_context or {})
        return _answering(request, self.list_page(request, context))

    def list_page(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        return super().changelist_view(request, context)

    def response_action(
        self, request: HttpRequest, queryset: QuerySet[M], *args: Any, **options: Any
    ) -> HttpResponse | None:
        if request.POST.get("select_across") != "1":
            # A ticked row may have left the filtered list since, and must not be passed over in silence.
            queryset = self.get_queryset(request).order_by(*queryset.query.order_by)
        try:
            return super().response_action(request, queryset, *args, **options)
        except Refusal as refusal:
            tell_refusal(request, refusal)
            return None

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # PostgreSQL cannot even compare with such a value.
        return "\0" not in value and super().lookup_allowed(lookup, value, request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.add_label) and super().has_add_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def require(self, permitted: bool) -> None:
        if not permitted:
            raise PermissionDenied

    def require_access(self, request: HttpRequest) -> None:
        posting = request.method == "POST"
        self.require((self.has_change_permission if posting else self.has_view_or_change_permission)(request))

    def route(self, pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        return path(pattern, self.admin_site.admin_view(view), name=self._route_name(name))

    def url(self, request: HttpRequest, name: str, *arguments: object) -> str:
        """One of this model's pages, keeping the filters of the list that the curator came from."""
        context: dict[str, Any] = {
            "opts": self.opts,
            "preserved_filters": self.get_preserved_filters(request),
        }
        return add_preserved_filters(context, reverse(f"admin:{self._route_name(name)}", args=arguments))

    def list_filters(self, request: HttpRequest) -> QueryDict:
        """Those of the list that the curator came from."""
        return QueryDict(request.GET.get("_changelist_filters", ""))

    def likely_language(self, request: HttpRequest) -> str:
        """The code that the list was filtered by or, failing that, the curator's own."""
        return self.list_filters(request).get("language") or get_language() or ""

    def back_to_list(self, request: HttpRequest) -> HttpResponse:
        return HttpResponseRedirect(self.url(request, "changelist"))

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        shared = {
            "opts": self.opts,
            "list_url": self.url(request, "changelist"),
            "can_change": self.has_change_permission(request),
        }
        return TemplateResponse(
            request,
            f"admin/curation/{template}.html",
            self.admin_site.each_context(request) | shared | context,
        )

    def _row(self, request: HttpRequest, object_id: str) -> M:
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return row

    def _route_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


class ExportingAdmin(CuratorAdmin[M]):
    """A list that can be downloaded whole, as it is filtered and sorted."""

    export_formats: tuple[str, ...] = tuple(FORMATS)

    def records(self, rows: QuerySet[M]) -> Sequence[Record]:
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        return [self.route("export.<str:extension>", self.export_view, "export"), *super().get_urls()]

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        self.require_access(request)
        if extension not in self.export_formats:
            raise Http404
        try:
            rows: ChangeList = self.get_changelist_instance(request)
        except IncorrectLookupParameters as fault:
            raise Http404 from fault
        content = FORMATS[extension].write(self.records(rows.queryset))
        return download(str(self.opts.model_name), extension, content)


@transaction.atomic
def for_each_language(pairs: Iterable[tuple[str, W]], act: Callable[[str, list[W]], T]) -> list[T]:
    """Act on each language's words among these pairs of a code and a word: on all of them or on none."""
    words = defaultdict(list)
    for code, word in pairs:
        words[code].append(word)
    # A fixed order of locks cannot deadlock.
    return [act(code, words[code]) for code in sorted(words)]
