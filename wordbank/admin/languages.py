from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import CuratorAdmin, curator, download
from wordbank.admin.forms import EditForm, posted
from wordbank.bankfile import render_bank_file
from wordbank.editing import Outcome, edit_bank
from wordbank.editing.settings import time_zones
from wordbank.history import history_of
from wordbank.models import Language
from wordbank.spelling import Spelling
from wordbank.transfer import export_bank


class LanguageForm(EditForm):
    name = forms.CharField(label=_("Name"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [(zone, zone) for zone in sorted(time_zones())],
        help_text=_("The daily word changes at midnight here. Days that have begun keep their words."),
    )
    starters = forms.CharField(
        label=_("Starters"),
        required=False,
        help_text=_("Popular first guesses that the solvers consider, separated by spaces."),
        widget=forms.TextInput({"size": 40}),
    )

    def stored_as(self, name: str) -> str:
        return "timeZone" if name == "time_zone" else name

    def as_settings(self, values: dict[str, str], spelling: Spelling) -> dict[str, Any]:
        settings: dict[str, Any] = {self.stored_as(name): value for name, value in values.items()}
        if "starters" in values:
            settings["starters"] = spelling.normalise(values["starters"]).replace(",", " ").split()
        return settings


@admin.register(Language)
class LanguageAdmin(CuratorAdmin[Language]):
    introduction = _("To add a language, or to change an alphabet or a keyboard, import a bank file.")
    list_display = ["bank", "code", "time_zone", "alphabet"]

    @admin.display(description=_("name"), ordering="name")
    def bank(self, language: Language) -> str:
        return str(language)

    def language_of(self, row: Language) -> Language:
        return row

    def get_urls(self) -> list[URLPattern]:
        view = partial(self.row_view, page=self.bank_file)
        return [self.route("<str:object_id>/bank.json", view, "export"), *super().get_urls()]

    def bank_file(self, request: HttpRequest, language: Language) -> HttpResponse:
        return download(
            f"bank-{language.code}", "json", render_bank_file(export_bank(language.code)).encode()
        )

    def row_page(self, request: HttpRequest, language: Language) -> HttpResponse:
        stored = {
            "name": language.name,
            "time_zone": language.time_zone,
            "starters": " ".join(language.starters),
        }
        form = LanguageForm(posted(request), initial=stored, editable=self.has_change_permission(request))

        def save() -> Outcome:
            settings, seen = (form.as_settings(each, language.spelling) for each in (form.touched, form.saw))
            return edit_bank(language.code, settings=settings, settings_seen=seen, user=curator(request))

        if form.save(request, save):
            return self.back_to_list(request)
        history = history_of(language)
        if language.other_lengths().exists():
            form.fields["name"].help_text = _("The name and the time zone are shared by all of its lengths.")
        return self.page(
            request, "language", title=str(language), language=language, form=form, history=history
        )
