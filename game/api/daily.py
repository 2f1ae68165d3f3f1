from typing import Annotated, Any, TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.api.replies import Date, Moment, described
from game.play.answers import find_answer
from game.refusals import NotFound
from game.schedule import word_id_on
from game.schedule.days import FIRST_DAY, day_number, midnight_after, today
from solver.warming.triggers import prewarm


class DailyQuery(serializers.Serializer[Any]):
    date = serializers.DateField(required=False, help_text="A day from 2026-01-01 to today.")


class DailyReply(TypedDict):
    wordId: int
    length: Annotated[int, "Of the word, in letters."]
    number: Annotated[int, "Days since 2026-01-01."]
    date: Date
    nextAt: Annotated[Moment, "The coming midnight in the language's time zone."]
    now: Annotated[Moment, "The server's clock, for a device whose own is wrong."]


class DailyView(ApiView):
    @extend_schema(
        summary="Today's word, or an earlier day's", parameters=[DailyQuery], responses=described(DailyReply)
    )
    def get(self, request: Request) -> Response:
        zone = self.bank.time_zone
        current = today(zone)
        day = self.query(DailyQuery).get("date", current)
        if not FIRST_DAY <= day <= current:
            raise NotFound("unknown_day", _("There is no puzzle for that day."))
        word_id = word_id_on(self.bank, day)
        prewarm(self.bank, find_answer(self.bank, word_id=word_id).word)
        reply = DailyReply(
            wordId=word_id,
            length=self.bank.length,
            number=day_number(day),
            date=Date(day.isoformat()),
            nextAt=Moment(midnight_after(current, zone).isoformat()),
            now=Moment(timezone.now().astimezone(zone).isoformat(timespec="milliseconds")),
        )
        return Response(reply)
