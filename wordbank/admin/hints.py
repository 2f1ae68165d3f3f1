from collections.abc import Mapping
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import curator
from wordbank.admin.filters import HintFilter, LanguageFilter, TargetStateFilter, whose_word
from wordbank.admin.forms import HintForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.admin.word_lists import WordListAdmin, hint_badge, word_in
from wordbank.conditions import WORD_CONDITIONS, hint_condition, is_giveaway
from wordbank.editing import Outcome, edit_bank, locked_language
from wordbank.models import Hint, Language
from wordbank.wording import first_few

APPROVED = Hint.Status.APPROVED.value
# The hints that "save and next" can step through, and how their number is told.
QUEUES = {
    "unreviewed": _("Left to review: %(count)d"),
    "missing": _("Left to write: %(count)d"),
    "giveaway": _("Left to mend: %(count)d"),
    "doubtful": _("Left to review: %(count)d"),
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
    ordering = ["target__language__code", "target__word"]
    actions = ["approve"]

    @admin.display(description=_("word"), ordering="target__word")
    def word(self, hint: Hint) -> str:
        return word_in(hint.target.word, hint.target.language)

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

        self.act(request, rows.exclude(pk__in=unfit), hint_status=APPROVED)
        if unfit:
            warning = gettext("Not approved, because the hint is missing or gives the word away: %(words)s.")
            messages.warning(request, warning % {"words": first_few(unfit.values(), ", ")})

    def list_page(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        if "_save" in request.POST:
            self.require_access(request)
            if not (unsaved := self._save_list(request)):
                return HttpResponseRedirect(request.get_full_path())
            request.unsaved_hints = unsaved  # type: ignore[attr-defined]
        return super().list_page(request, context)

    def listed_rows(self, request: HttpRequest, found: Any) -> Any:
        """Gives each row its form. Django's own editable list pairs them by place, which shifts.

        Unsaved rows come first, whether or not they still belong to this page of the filtered list.
        """
        unsaved: Mapping[int, HintForm] = getattr(request, "unsaved_hints", {})
        kept = self.get_queryset(request).filter(pk__in=unsaved).select_related(*self.list_select_related)
        hints: list[Any] = [*kept, *(hint for hint in found if hint.pk not in unsaved)]
        editable = self.has_change_permission(request)
        for hint in hints:
            hint.form = unsaved.get(hint.pk) or HintForm(
                None, hint, prefix=f"hint-{hint.pk}", editable=editable
            )
        return hints

    @transaction.atomic
    def _save_list(self, request: HttpRequest) -> dict[int, HintForm]:
        """Save the sound edits as one revision a language. The forms of the others keep what was typed."""
        ids = [key.split("-")[1] for key in request.POST if key.startswith("hint-")]
        rows = Hint.objects.filter(pk__in=[pk for pk in ids if pk.isdecimal() and len(pk) < 19])
        unsaved: dict[int, HintForm] = {}
        outcomes = []
        for code in sorted(set(rows.values_list("target__language__code", flat=True))):
            hints = rows.filter(target__language=locked_language(code)).select_related("target__language")
            forms = {hint.pk: HintForm(request.POST, hint, prefix=f"hint-{hint.pk}") for hint in hints}
            for form in forms.values():
                form.judge()
                if form.errors:
                    names = {
                        "word": form.target.language.spelling.display(form.target.word),
                        "reason": form.errors["text"][0],
                    }
                    messages.error(request, gettext("%(word)s was not saved. %(reason)s") % names)
            sound = {form.target.word: form for form in forms.values() if form.touched and not form.errors}
            if sound:
                outcome = edit_bank(code, [form.edit() for form in sound.values()], user=curator(request))
                outcomes.append(outcome)
                for conflict in outcome.conflicts:
                    sound[conflict.word].keep_for(conflict)
            unsaved |= {pk: form for pk, form in forms.items() if form.errors}
        if outcomes or not unsaved:
            tell_outcomes(request, outcomes)
        return unsaved

    def row_page(self, request: HttpRequest, hint: Hint) -> HttpResponse:
        target = hint.target
        editable = self.has_change_permission(request)
        form = HintForm(posted(request), hint, editable=editable)
        form.fields["text"].widget.attrs |= {"autofocus": True, "lang": target.language.language_code}
        name = self.list_filters(request).get("review", "")
        name = name if name in QUEUES else "unreviewed"

        def save() -> Outcome:
            return edit_bank(target.language.code, [form.edit(APPROVED)], user=curator(request))

        saved = form.save(request, save)
        if saved and "_next" not in request.POST:
            return self.back_to_list(request)
        queue = self._queue(target.language, name).exclude(pk=hint.pk)
        following = queue.filter(target__word__gt=target.word).first() or queue.first()
        next_url = self.url(request, "change", following.pk) if following else None
        if saved:
            if not next_url:
                messages.success(request, gettext("That was the last one."))
            return HttpResponseRedirect(next_url) if next_url else self.back_to_list(request)
        left = QUEUES[name] % {"count": self._queue(target.language, name).count()}
        return self.word_page(request, "hint", target.entry, form=form, next_url=next_url, left=left)

    def _queue(self, language: Language, name: str) -> QuerySet[Hint]:
        hints = Hint.objects.filter(target__language=language).order_by("target__word")
        return whose_word(hints, self.to_word, WORD_CONDITIONS["active"] & hint_condition(name))
