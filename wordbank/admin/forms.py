"""Forms that gather what a curator typed. The rules stay in `wordbank.editing`."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordbank.editing.words import tidy_hint
from wordbank.fairness import MAX_HINT_LENGTH, hint_fault
from wordbank.models import Language
from wordbank.refusal import Refusal

T = TypeVar("T")

HINT_HELP = _("A synonym or a short phrase, up to 40 characters, without the word or its root.")


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def hint_field(label: StrOrPromise) -> forms.CharField:
    # No `maxlength`: a browser would cut a pasted hint short without a word.
    widget = forms.TextInput({"size": MAX_HINT_LENGTH, "autocomplete": "off", "class": "hint-input"})
    return forms.CharField(label=label, required=False, help_text=HINT_HELP, widget=widget)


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

    `initial` is what is stored now. Once valid, `touched` holds only the fields that the curator changed.
    """

    def __init__(self, data: Any, *, editable: bool = True, **options: Any) -> None:
        super().__init__(data, **options)
        self.touched: dict[str, Any] = {}
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.disabled = not editable

    def clean(self) -> None:
        for name, typed in list(self.cleaned_data.items()):
            stored = self.initial[name]
            if typed == stored or (typed == self.shown(name) and not self.vouches_for(name)):
                continue
            if self.shown(name) == stored:
                self.touched[name] = typed
                continue
            self.add_error(
                name,
                gettext(
                    "Someone has just changed this to “%(value)s”. Save again to replace that with yours."
                )
                % {"value": stored},
            )
            self.data = {**dict(self.data.items()), self.add_initial_prefix(name): stored}

    def shown(self, name: str) -> Any:
        return self.fields[name].to_python(self.data.get(self.add_initial_prefix(name), self.initial[name]))

    def vouches_for(self, name: str) -> bool:
        """Whether saving says something about the field even when it is left as it was shown."""
        return False


class HintForm(EditForm):
    text = hint_field(_("Hint"))

    def judge(self, word: str, language: Language) -> None:
        """Find a bad hint before the edit does, so that it need not hold up a list's good ones."""
        text = tidy_hint(self.touched.get("text", "")) if self.is_valid() else ""
        if text and (fault := hint_fault(word, text, language.spelling)):
            self.add_error("text", fault)


class HintReviewForm(HintForm):
    def vouches_for(self, name: str) -> bool:
        return True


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
        help_text=_("Accepted as a guess, but never drawn, suggested or shown by the site."),
    )
    removed = forms.BooleanField(
        label=_("Removed"), required=False, help_text=_("Not accepted as a guess, and never drawn.")
    )

    def __init__(self, data: Any, *, is_target: bool, **options: Any) -> None:
        super().__init__(data, **options)
        if not is_target:
            del self.fields["hint"], self.fields["retired"]


class ReplacementForm(CuratorForm):
    word = word_field(_("New word"))
    hint = hint_field(_("Its hint"))


class InLanguageForm(CuratorForm):
    language = forms.ModelChoiceField(
        Language.objects.all(), label=_("Language"), to_field_name="code", empty_label=None
    )


class NewTargetForm(InLanguageForm):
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
