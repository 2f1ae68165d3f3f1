"""Moves the server's day, as a page sees it. The puzzles are the real ones of those past days."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("America/New_York")


class Days:
    def __init__(self, context):
        self.turn_to("2026-02-10 12:00")
        context.route(re.compile(r"/api/daily$"), self.answer)

    def turn_to(self, moment):
        self.behind = datetime.now(ZONE) - datetime.fromisoformat(moment).replace(tzinfo=ZONE)

    def answer(self, route):
        now = datetime.now(ZONE) - self.behind
        reply = route.fetch(url=f"{route.request.url}?date={now.date()}").json()
        midnight = datetime.combine(now.date() + timedelta(days=1), time(), ZONE)
        route.fulfill(json=reply | {"now": now.isoformat(), "nextAt": midnight.isoformat()})


def title_of(day):
    return f"No. {(date.fromisoformat(day) - date(2026, 1, 1)).days}"
