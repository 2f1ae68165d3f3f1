from functools import partial

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import curator, download
from wordbank.admin.filters import HintFilter, LanguageFilter, TargetStateFilter
from wordbank.admin.forms import NewTargetForm, ReplacementForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.admin.word_lists import FLAG_ACTIONS, WordListAdmin, flag_action, hint_badge, in_language, word
from wordbank.curation import promote, replace_target
from wordbank.editing import Outcome, WordEdit
from wordbank.models import Language, Target
from wordbank.sheets.writer import write_xlsx


def _overwritten_hints(outcome: Outcome, language: Language) -> list[str]:
    message = gettext("%(word)s already has the hint “%(hint)s”.")
    return [
        message % {"word": language.spelling.display(change.word), "hint": change.before["hint"]}
        for change in outcome.changes
        if change.before.get("hint")
    ]


@admin.register(Target)
class TargetAdmin(WordListAdmin[Target]):
    introduction = _(
        "The words that can be the answer. A target is retired, never deleted, and keeps its id."
    )
    add_label = _("Add a target")
    to_word = "entry__"
    list_display = [word, "word_id", "language", "state", "hint_text", "review"]
    list_filter = [LanguageFilter, TargetStateFilter, HintFilter]
    list_select_related = ["language", "entry", "hint"]
    ordering = ["language__code", "word"]
    actions = [
        flag_action("retire", _("Retire"), retired=True),
        flag_action("restore", _("Restore"), retired=False),
        *FLAG_ACTIONS,
        "replacement_sheet",
    ]

    def get_list_display(self, request: HttpRequest) -> list:  # type: ignore[type-arg]
        @admin.display(description=_("replace"))
        def replace_link(target: Target) -> str:
            if target.retired:
                return ""
            return format_html('<a href="{}">{}</a>', self.url(request, "replace", target.pk), _("Replace…"))

        return [*self.list_display, *([replace_link] if self.has_change_permission(request) else [])]

    @admin.display(description=_("hint"), ordering="hint__search_text")
    def hint_text(self, target: Target) -> str:
        return in_language(target.hint.text, target.language)

    @admin.display(description=_("review"))
    def review(self, target: Target) -> str:
        return hint_badge(target.hint)

    @admin.action(description=_("Download a sheet for replacing them"), permissions=["view"])
    def replacement_sheet(self, request: HttpRequest, rows: QuerySet[Target]) -> HttpResponse:
        records = [
            {"replaces": old, "word": None, "hint": None, "language": code}
            for old, code in rows.values_list("word", "language__code")
        ]
        return download("replacements", "xlsx", write_xlsx(records))

    def get_urls(self) -> list[URLPattern]:
        view = partial(self.row_view, page=self.replacement_page)
        return [self.route("<str:object_id>/replace/", view, "replace"), *super().get_urls()]

    def add_page(self, request: HttpRequest) -> HttpResponse:
        form = NewTargetForm(posted(request), initial={"language": self.likely_language(request)})

        @transaction.atomic
        def add() -> Outcome:
            typed = form.cleaned_data
            edit = WordEdit(typed["word"], hint=typed["hint"] or None)
            outcome = promote(typed["language"].code, [edit], user=curator(request))
            form.confirm(_overwritten_hints(outcome, typed["language"]))
            return outcome

        if outcome := form.attempt(add):
            tell_outcomes(request, [outcome])
            return self.back_to_list(request)
        return self.page(request, "form", title=self.add_label, form=form)

    def replacement_page(self, request: HttpRequest, old: Target) -> HttpResponse:
        self.require(self.has_change_permission(request))
        form = ReplacementForm(posted(request))
        names = {"word": old.language.spelling.display(old.word)}

        @transaction.atomic
        def replace() -> Outcome:
            new = WordEdit(form.cleaned_data["word"], hint=form.cleaned_data["hint"] or None)
            outcome = replace_target(old.language.code, old.word, new, user=curator(request))
            late = gettext("%(word)s is retired already, so someone may have replaced it.") % names
            form.confirm(
                ([late] if old.retired and outcome.changes else [])
                + _overwritten_hints(outcome, old.language)
            )
            return outcome

        if outcome := form.attempt(replace):
            tell_outcomes(request, [outcome])
            return self.back_to_list(request)
        return self.page(
            request,
            "form",
            title=gettext("Replace %(word)s") % names,
            introduction=gettext(
                "%(word)s will be retired, and the new word will take its place with a new id."
            )
            % names,
            form=form,
            submit=gettext("Replace"),
        )
