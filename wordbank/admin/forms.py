"""Forms that gather what a curator typed. The rules stay in `wordbank.editing`."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordbank.admin.notices import tell_outcomes
from wordbank.editing import Conflict, Outcome, WordEdit
from wordbank.editing.storage import read_states
from wordbank.editing.words import tidy_hint
from wordbank.fairness import MAX_HINT_LENGTH, hint_fault
from wordbank.history import weight_text
from wordbank.models import GuessableWord, Hint, Language, Target
from wordbank.refusal import Refusal
from wordbank.weights import NO_WEIGHT, is_weight

T = TypeVar("T")

HINT_HELP = _("A synonym or a short phrase, up to 40 characters, without the word or its root.")


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def hint_field(label: StrOrPromise) -> forms.CharField:
    # No `maxlength`: a browser would cut a pasted hint short without a word.
    widget = forms.TextInput({"size": MAX_HINT_LENGTH, "autocomplete": "off", "class": "hint-input"})
    return forms.CharField(label=label, required=False, help_text=HINT_HELP, widget=widget)


def name_draft(field: forms.Field, target: Target) -> None:
    """Lets drafts.js bring unsaved text back on any page that edits this hint."""
    field.widget.attrs |= {
        "data-draft": target.pk,
        "data-word": target.language.spelling.display(target.word),
        "data-url": reverse("admin:wordbank_target_change", args=[target.pk]),
    }


def word_field(label: StrOrPromise) -> forms.CharField:
    widget = forms.TextInput({"size": 10, "autocomplete": "off", "autocapitalize": "off", "autofocus": True})
    return forms.CharField(label=label, widget=widget)


class CuratorForm(forms.Form):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.label_suffix = ""

    def attempt(self, act: Callable[[], T]) -> T | None:
        """Act if the form is valid. A refusal becomes the form's errors, and then there is no result."""
        if self.is_valid():
            try:
                return act()
            except Refusal as refusal:
                self.add_error(None, forms.ValidationError(list(refusal.reasons)))
        return None


class EditForm(CuratorForm):
    """Remembers what it showed, so that a page left open cannot undo a colleague's edit.

    `initial` is what is stored now. Once valid, `touched` holds only the fields that the curator changed, and
    `saw` every field that the page showed.
    """

    def __init__(self, data: Any, *, editable: bool = True, **options: Any) -> None:
        super().__init__(data, **options)
        self.touched: dict[str, Any] = {}
        self.saw: dict[str, Any] = {}
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.disabled = not editable

    def clean(self) -> None:
        sent = {name: self.data.get(self.add_initial_prefix(name)) for name in self.fields}
        # A field that the word has gained since the page was opened is not in the request.
        shown = {name: value for name, value in sent.items() if value is not None} or self.initial
        for name in self.cleaned_data.keys() & shown.keys():
            self.saw[name] = self.fields[name].to_python(shown[name])
            if self.cleaned_data[name] != self.saw[name]:
                self.touched[name] = self.cleaned_data[name]

    def save(self, request: HttpRequest, act: Callable[[], Outcome]) -> bool:
        """Act, and tell the curator. False if the form must be shown again."""
        if outcome := self.attempt(act):
            tell_outcomes(request, [outcome])
            for conflict in outcome.conflicts:
                self.keep_for(conflict)
        return self.is_valid()

    def keep_for(self, conflict: Conflict) -> None:
        """Show the curator's values again over the stored ones, so that a second save applies them."""
        stored = {name: field.prepare_value(self.initial[name]) for name, field in self.fields.items()}
        self.data = {self.add_prefix(name): value for name, value in (stored | self.touched).items()}
        self.data |= {self.add_initial_prefix(name): value for name, value in stored.items()}
        contested = [name for name in self.fields if self.stored_as(name) in conflict.now]
        for name in contested:
            self.data[self.add_prefix(name)] = self.cleaned_data[name]
        if typed := [name for name in contested if self[name].widget_type != "checkbox"]:
            message = gettext(
                "Someone has just changed this to “%(value)s”. Save again to replace that with yours."
            )
            for name in typed:
                self.add_error(name, message % {"value": stored[name] or "—"})
        else:
            self.add_error(None, gettext("The word has just changed. Save again to apply your change to it."))

    def stored_as(self, name: str) -> str:
        """The field's name in an edit."""
        return name


class HintForm(EditForm):
    text = hint_field(_("Hint"))

    def __init__(self, data: Any, hint: Hint, **options: Any) -> None:
        super().__init__(data, initial={"text": hint.text}, **options)
        self.target = hint.target
        name_draft(self.fields["text"], self.target)

    def stored_as(self, name: str) -> str:
        return "hint"

    def edit(self, status: str | None = None) -> WordEdit:
        text, saw = self.cleaned_data["text"], {"hint": self.saw["text"]}
        return WordEdit(self.target.word, hint=text, hint_status=status, saw=saw)

    def judge(self) -> None:
        """Find a bad hint before the edit does, so that it need not hold up a list's good ones."""
        text = tidy_hint(self.touched.get("text", "")) if self.is_valid() else ""
        if text and (fault := hint_fault(self.target.word, text, self.target.language.spelling)):
            self.add_error("text", fault)


class WeightField(forms.Field):
    """Takes a decimal comma or point in either language. Blank is the default weight."""

    widget = forms.TextInput({"size": 10, "inputmode": "decimal", "autocomplete": "off"})

    def to_python(self, value: Any) -> float:
        if not (text := str(value or "").strip().replace(",", ".")):
            return NO_WEIGHT
        with suppress(ValueError):
            if is_weight(float(text)):
                return float(text)
        raise forms.ValidationError(_("Type a number from 0.0001 to 1, with at most four decimals."))

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, float):
            return value
        return weight_text(value) if value else ""


class WordForm(EditForm):
    hint = hint_field(_("Hint"))
    retired = forms.BooleanField(
        label=_("Retired"),
        required=False,
        help_text=_("Never drawn again. It keeps its id, and games under way go on."),
    )
    plural = forms.BooleanField(
        label=_("Plural"), required=False, help_text=_("Accepted as a guess, but never drawn.")
    )
    blocked = forms.BooleanField(
        label=_("Blocked"),
        required=False,
        help_text=_("For slurs and obscenities. Accepted as a guess, but never drawn, suggested or shown."),
    )
    removed = forms.BooleanField(
        label=_("Removed"), required=False, help_text=_("Not accepted as a guess, and never drawn.")
    )
    everyday = forms.BooleanField(
        label=_("Everyday"), required=False, help_text=_("An ordinary adult knows it, so advice prefers it.")
    )
    weight = WeightField(
        label=_("Weight"),
        required=False,
        help_text=_("How likely other games are to set it as the answer. Leave it blank for the default."),
    )

    def __init__(self, data: Any, entry: GuessableWord, **options: Any) -> None:
        state = read_states(entry.language, [entry.word])[entry.word]
        super().__init__(data, initial={name: getattr(state, name) for name in self.base_fields}, **options)
        self.word = entry.word
        self.fields["weight"].widget.attrs["placeholder"] = weight_text(state.default_weight)
        if state.in_play:
            del self.fields["everyday"]
        if state.target:
            name_draft(self.fields["hint"], entry.target)
        else:
            del self.fields["hint"], self.fields["retired"]

    def edit(self) -> WordEdit:
        return WordEdit(self.word, **self.touched, saw=self.saw | {"target": "retired" in self.saw})


class ConfirmingForm(CuratorForm):
    """These pages show no stored values, so a clash with them is told once, and a second save goes on."""

    told = forms.CharField(required=False, widget=forms.HiddenInput)

    def confirm(self, clashes: list[str]) -> None:
        if (told := " ".join(clashes)) and told != self.cleaned_data["told"]:
            self.data = {**dict(self.data.items()), "told": told}
            raise Refusal(told, gettext("Send the form again to go on all the same."))


class ReplacementForm(ConfirmingForm):
    word = word_field(_("New word"))
    hint = hint_field(_("Its hint"))


class InLanguageForm(CuratorForm):
    language = forms.ModelChoiceField(
        Language.objects.all(), label=_("Language"), to_field_name="code", empty_label=None
    )


class NewTargetForm(ConfirmingForm, InLanguageForm):
    word = word_field(_("Word"))
    hint = hint_field(_("Hint"))


class NewWordsForm(InLanguageForm):
    word = forms.CharField(
        label=_("Words"),
        help_text=_("One or many, separated by spaces, commas or new lines."),
        widget=forms.Textarea({"rows": 6, "autofocus": True, "autocapitalize": "off"}),
    )
    plural = WordForm.base_fields["plural"]
    blocked = WordForm.base_fields["blocked"]

    def clean_word(self) -> list[str]:
        return re.findall(r"[^\s,;]+", self.cleaned_data["word"])
