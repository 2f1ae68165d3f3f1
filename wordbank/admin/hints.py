from collections.abc import Mapping
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import curator
from wordbank.admin.filters import HintFilter, LanguageFilter, TargetStateFilter, whose_word
from wordbank.admin.forms import HintForm, HintReviewForm, posted
from wordbank.admin.notices import first_few, tell_outcomes
from wordbank.admin.word_lists import WordListAdmin, hint_badge, in_language
from wordbank.conditions import WORD_CONDITIONS, hint_condition, is_giveaway
from wordbank.editing import Outcome, WordEdit, edit_bank, locked_language
from wordbank.models import Hint, Language

APPROVED = Hint.Status.APPROVED.value
# The hints that "save and next" can step through, and how their number is told.
QUEUES = {
    "unreviewed": _("Left to review: %(count)d"),
    "missing": _("Left to write: %(count)d"),
    "giveaway": _("Left to mend: %(count)d"),
}


@admin.register(Hint)
class HintAdmin(WordListAdmin[Hint]):
    introduction = _(
        "A player sees the hint before the last try. Edit any here and save; an edit approves it."
    )
    change_list_template = "admin/curation/hint_list.html"
    to_word = "target__entry__"
    list_display = ["word", "hint_input", "review", "language", "state"]
    list_filter = [LanguageFilter, HintFilter, TargetStateFilter]
    list_select_related = ["target__language", "target__entry"]
    search_fields = ["search_text"]
    ordering = ["target__language__code", "target__word"]
    actions = ["approve"]

    @admin.display(description=_("word"), ordering="target__word")
    def word(self, hint: Hint) -> str:
        return in_language(hint.target.word, hint.target.language)

    @admin.display(description=_("hint"), ordering="search_text")
    def hint_input(self, hint: Hint) -> str:
        return render_to_string("admin/curation/hint_input.html", {"hint": hint})

    @admin.display(description=_("review"), ordering="status")
    def review(self, hint: Hint) -> str:
        return hint_badge(hint)

    @admin.display(description=_("language"), ordering="target__language__code")
    def language(self, hint: Hint) -> Language:
        return hint.target.language

    @admin.action(description=_("Approve"), permissions=["change"])
    def approve(self, request: HttpRequest, rows: QuerySet[Hint]) -> None:
        unfit = {
            hint.pk: hint.target.word
            for hint in rows.select_related("target__language")
            if not hint.text or is_giveaway(hint.target.word, hint.text, hint.target.language)
        }

        def edit(code: str, words: list[str]) -> Outcome:
            edits = [WordEdit(word, hint_status=APPROVED) for word in words]
            return edit_bank(code, edits, user=curator(request))

        self.act(request, rows.exclude(pk__in=unfit), edit)
        if unfit:
            warning = gettext("Not approved, because the hint is missing or gives the word away: %(words)s.")
            messages.warning(request, warning % {"words": first_few(unfit.values(), ", ")})

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if "_save" in request.POST:
            self.require_access(request)
            if not (refused := self._save_list(request)):
                return HttpResponseRedirect(request.get_full_path())
            request.refused_hints = refused  # type: ignore[attr-defined]
        return super().changelist_view(request, extra_context)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        """Gives each row its form. Django's own editable list pairs them by place, which shifts."""
        rows = super().get_changelist_instance(request)
        refused: Mapping[int, HintForm] = getattr(request, "refused_hints", {})
        editable = self.has_change_permission(request)
        for hint in rows.result_list:
            fresh = HintForm(None, prefix=f"hint-{hint.pk}", initial={"text": hint.text}, editable=editable)
            hint.form = refused.get(hint.pk, fresh)
        return rows

    @transaction.atomic
    def _save_list(self, request: HttpRequest) -> dict[int, HintForm]:
        """Save the sound edits as one revision a language. The forms of the others keep what was typed."""
        ids = [key.split("-")[1] for key in request.POST if key.startswith("hint-")]
        rows = Hint.objects.filter(pk__in=[pk for pk in ids if pk.isdecimal() and len(pk) < 19])
        refused, outcomes = {}, []
        for code in sorted(set(rows.values_list("target__language__code", flat=True))):
            edits = []
            for hint in rows.filter(target__language=locked_language(code)).select_related(
                "target__language"
            ):
                form = HintForm(request.POST, prefix=f"hint-{hint.pk}", initial={"text": hint.text})
                form.judge(hint.target.word, hint.target.language)
                if form.errors:
                    refused[hint.pk] = form
                    names = {"word": hint.target.word.upper(), "reason": form.errors["text"][0]}
                    messages.error(request, gettext("%(word)s was not saved. %(reason)s") % names)
                elif form.touched:
                    edits.append(WordEdit(hint.target.word, hint=form.touched["text"]))
            outcomes += [edit_bank(code, edits, user=curator(request))] if edits else []
        if outcomes or not refused:
            tell_outcomes(request, outcomes)
        return refused

    def row_page(self, request: HttpRequest, hint: Hint) -> HttpResponse:
        target = hint.target
        editable = self.has_change_permission(request)
        form = HintReviewForm(posted(request), initial={"text": hint.text}, editable=editable)
        form.fields["text"].widget.attrs |= {"autofocus": True, "lang": target.language.code}
        name = self.list_filters(request).get("review", "")
        name = name if name in QUEUES else "unreviewed"

        def save() -> Outcome:
            edit = WordEdit(target.word, hint=form.cleaned_data["text"], hint_status=APPROVED)
            return edit_bank(target.language.code, [edit], user=curator(request))

        if outcome := form.attempt(save):
            tell_outcomes(request, [outcome])
            if "_next" not in request.POST:
                return self.back_to_list(request)
        queue = self._queue(target.language, name).exclude(pk=hint.pk)
        following = queue.filter(target__word__gt=target.word).first() or queue.first()
        next_url = self.url(request, "change", following.pk) if following else None
        if outcome:
            if not next_url:
                messages.success(request, gettext("That was the last one."))
            return HttpResponseRedirect(next_url) if next_url else self.back_to_list(request)
        left = QUEUES[name] % {"count": self._queue(target.language, name).count()}
        return self.word_page(request, "hint", target.entry, form=form, next_url=next_url, left=left)

    def _queue(self, language: Language, name: str) -> QuerySet[Hint]:
        hints = Hint.objects.filter(target__language=language).order_by("target__word")
        return whose_word(hints, self.to_word, WORD_CONDITIONS["active"] & hint_condition(name))
