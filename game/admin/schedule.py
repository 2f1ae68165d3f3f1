from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.urls import URLPattern
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.admin.history import told
from game.models import DailyPuzzle
from game.schedule import draw_days, refresh_days
from game.schedule.days import ONE_DAY, today
from game.schedule.pins import nearest_repeat, pin, unpin
from wordbank.admin.base import CuratorAdmin, curator
from wordbank.admin.notices import tell_refusal, tell_revision
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.spelling import shown

DAYS_AHEAD = 14
PAST_DAYS_ON_PAGE = 14


class PinForm(forms.Form):
    date = forms.DateField(error_messages=dict.fromkeys(("required", "invalid"), _("Choose a day.")))
    word = forms.CharField(required=False)
    seen = forms.CharField(required=False)


@admin.register(DailyPuzzle)
class ScheduleAdmin(CuratorAdmin[DailyPuzzle]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.schedule_view, "changelist")]

    def schedule_view(self, request: HttpRequest) -> HttpResponse:
        self.require_access(request)
        code = shown(request.GET.get("language") or self.likely_language(request))
        language = get_object_or_404(Language, code=code)
        if request.method == "POST":
            try:
                self._repin(request, language)
            except Refusal as refusal:
                tell_refusal(request, refusal)
            return HttpResponseRedirect(request.get_full_path())
        refresh_days(code)
        banks = list(Language.objects.all())
        current = today(ZoneInfo(language.time_zone))
        past = language.days.filter(date__lt=current).select_related("target__hint").order_by("-date")
        return self.page(
            request,
            "schedule",
            title=gettext("Schedule"),
            language=language,
            languages=_nearest_banks(banks, language),
            lengths=[
                (each.length, f"language={each.code}", each == language)
                for each in sorted(banks, key=lambda each: each.length)
                if each.language_code == language.language_code
            ],
            today=current,
            tomorrow=current + ONE_DAY,
            coming=_coming_days(language, current),
            page=Paginator(past, PAST_DAYS_ON_PAGE).get_page(request.GET.get("page")),
            targets=language.targets.active().order_by("word").values_list("word", flat=True),
        )

    def _repin(self, request: HttpRequest, language: Language) -> None:
        form = PinForm(request.POST)
        if not form.is_valid():
            raise Refusal(*(str(error) for errors in form.errors.values() for error in errors))
        typed = form.cleaned_data
        who: dict[str, Any] = {"user": curator(request), "seen": typed["seen"]}
        if "_unpin" in request.POST:
            revision = unpin(language.code, typed["date"], **who)
        elif typed["word"]:
            revision = pin(language.code, typed["date"], typed["word"], **who)
        else:
            raise Refusal(gettext("Type the word to pin."))
        if revision:
            change = revision.pin_changes.get()
            word, happened = told(change, language.spelling)
            word = language.spelling.display(word)
            tell_revision(request, revision, f"{word}: {happened.rstrip('.')}.")
            if other := nearest_repeat(language, change.date, change.after):
                warning = gettext("%(word)s is also the word for %(day)s, so players will meet it twice.")
                messages.warning(request, warning % {"word": word, "day": date_format(other)})
        else:
            messages.info(request, gettext("Nothing needed changing."))


def _nearest_banks(banks: list[Language], current: Language) -> list[Language]:
    """One bank of each language: of the current length where it has one."""
    nearest: dict[str, Language] = {}
    for bank in banks:
        if bank.language_code not in nearest or bank.length == current.length:
            nearest[bank.language_code] = bank
    return list(nearest.values())


def _coming_days(language: Language, current: date) -> list[DailyPuzzle]:
    """The recorded days from today on, and unsaved forecasts for those that are not drawn yet."""
    recorded = language.days.filter(date__gte=current).select_related("target__hint")
    forecasts = draw_days(language, through=current + DAYS_AHEAD * ONE_DAY)
    targets = language.targets.select_related("hint").in_bulk([day.target_id for day in forecasts])
    for day in forecasts:
        day.target = targets[day.target_id]
    return sorted([*recorded, *forecasts], key=lambda day: day.date)
