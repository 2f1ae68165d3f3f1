from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.days import FIRST_DAY, day_number, midnight_after, today
from game.play import find_answer
from game.problems import NotFound
from game.schedule import word_id_on
from solver.warming import prewarm


class DailyQuery(serializers.Serializer[Any]):
    date = serializers.DateField(required=False, help_text="A day from 2026-01-01 to today.")


class DailyReply(serializers.Serializer[Any]):
    wordId = serializers.IntegerField()
    number = serializers.IntegerField(help_text="Days since 2026-01-01.")
    date = serializers.DateField()
    nextAt = serializers.DateTimeField(help_text="The coming midnight in the language's time zone.")
    now = serializers.DateTimeField(help_text="The server's clock, for a device whose own is wrong.")


class DailyView(ApiView):
    @extend_schema(summary="Today's word, or an earlier day's", parameters=[DailyQuery], responses=DailyReply)
    def get(self, request: Request) -> Response:
        zone = self.bank.time_zone
        current = today(zone)
        day = self.query(DailyQuery).get("date", current)
        if not FIRST_DAY <= day <= current:
            raise NotFound("unknown_day", _("There is no puzzle for that day."))
        word_id = word_id_on(self.bank, day)
        prewarm(self.bank, find_answer(self.bank, word_id=word_id).word)
        return Response(
            {
                "wordId": word_id,
                "number": day_number(day),
                "date": day.isoformat(),
                "nextAt": midnight_after(current, zone).isoformat(),
                "now": timezone.now().astimezone(zone).isoformat(timespec="milliseconds"),
            }
        )
