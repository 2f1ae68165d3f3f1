"""The admin as a whole: its menu, its language switch and its front page of what needs work.

It cannot live in `game.admin`: importing that package registers pages, which needs this site to exist.
"""

from typing import Any

from django.contrib.admin import AdminSite
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language
from django_stubs_ext import StrOrPromise

from game.models import WordReport
from wordbank.conditions import WORD_CONDITIONS, hint_condition
from wordbank.models import GuessableWord, Language
from wordbank.spelling import WORD_LENGTH

MENU = {
    "hint": _("Hints"),
    "target": _("Targets"),
    "guessableword": _("Guessable words"),
    "wordreport": _("Reports"),
    "dailypuzzle": _("Schedule"),
    "difficulty": _("Difficulty"),
    "upload": _("Import"),
    "revision": _("History"),
    "language": _("Languages"),
}


class CuratorSite(AdminSite):
    site_header = site_title = _("Fivefold curation")
    index_title = _("What needs work")
    index_template = "admin/curation/overview.html"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [path("language/", set_language, name="set_language"), *super().get_urls()]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        apps = context["available_apps"]
        urls = {model["object_name"].lower(): model["admin_url"] for app in apps for model in app["models"]}
        return context | {
            "menu": [(label, urls[name]) for name, label in MENU.items() if urls.get(name)],
            "other_apps": [app for app in apps if app["models"][0]["object_name"].lower() not in MENU],
        }

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        banks = list(Language.objects.all())
        lengths = sorted({bank.length for bank in banks})
        asked = [each for each in lengths if str(each) == request.GET.get("length")]
        length = min(asked or lengths, key=lambda each: each != WORD_LENGTH, default=WORD_LENGTH)
        languages = [bank for bank in banks if bank.length == length]
        active, flagged = WORD_CONDITIONS["active"], WORD_CONDITIONS["flagged"]

        def line(
            label: StrOrPromise, listed: str, rows: QuerySet[Any], **filters: str
        ) -> dict[str, Any] | None:
            app, model = listed.split(".")
            if not any(request.user.has_perm(f"{app}.{right}_{model}") for right in ("view", "change")):
                return None
            counts = dict(rows.filter(language__in=languages).values_list("language").annotate(Count("pk")))
            url = reverse(f"admin:{app}_{model}_changelist")
            cells = [
                (counts.get(language.pk, 0), f"{url}?{urlencode({'language': language.code} | filters)}")
                for language in languages
            ]
            return {"label": label, "cells": cells}

        def words(condition: Q) -> QuerySet[GuessableWord]:
            return GuessableWord.objects.filter(condition)

        def hints(label: StrOrPromise, name: str) -> dict[str, Any] | None:
            return line(
                label, "wordbank.hint", words(active & hint_condition(name)), review=name, state="active"
            )

        work = [
            hints(_("Targets with no hint"), "missing"),
            hints(_("Hints that give the word away"), "giveaway"),
            hints(_("Model-written hints to review"), "unreviewed"),
            line(_("Targets that are plural or blocked"), "wordbank.target", words(flagged), state="flagged"),
            line(_("Words that players reported"), "game.wordreport", WordReport.objects.unsettled()),
        ]
        sizes = [
            line(_("Targets in play"), "wordbank.target", words(active), state="active"),
            hints(_("Of those, with an approved hint"), "approved"),
        ]
        context = {
            "languages": languages,
            "lengths": [(each, f"length={each}", each == length) for each in lengths],
            "work": list(filter(None, work)),
            "sizes": list(filter(None, sizes)),
        }
        return super().index(request, context | (extra_context or {}))
