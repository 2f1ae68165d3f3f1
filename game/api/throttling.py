"""Rate limits, counted in this process's memory so that no outage can break them."""

import threading
from collections import OrderedDict, deque
from time import monotonic
from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from game.web.addresses import client_address

if TYPE_CHECKING:
    from rest_framework.views import APIView

WINDOW_SECONDS = 60
PER_MINUTE = {"default": 1200, "solver": 120, "reports": 10, "sheets": 10}
MAX_CLIENTS = 20_000

# (scope, address) → the times of its requests in the window; the longest idle comes first.
_recent: OrderedDict[tuple[str, str | None], deque[float]] = OrderedDict()
_counting = threading.Lock()


class RateLimit(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        if not settings.RATE_LIMITS:
            return True
        self.seconds_to_wait = _admit(getattr(view, "rate_scope", "default"), client_address(request))
        return not self.seconds_to_wait

    def wait(self) -> float:
        return self.seconds_to_wait


def spend(scope: str, request: Request) -> None:
    """Count one use of a limit that only some of a view's requests draw on, or refuse the request."""
    if settings.RATE_LIMITS and (seconds := _admit(scope, client_address(request))):
        raise Throttled(seconds)


def forget_requests() -> None:
    _recent.clear()


def _admit(scope: str, address: str | None) -> float:
    """Count the request and return 0, or return the seconds until one would be admitted."""
    now = monotonic()
    expired = now - WINDOW_SECONDS
    with _counting:
        while _recent and (len(_recent) > MAX_CLIENTS or next(iter(_recent.values()))[-1] <= expired):
            _recent.popitem(last=False)
        times = _recent.setdefault((scope, address), deque())
        _recent.move_to_end((scope, address))
        while times and times[0] <= expired:
            times.popleft()
        if len(times) >= PER_MINUTE[scope]:
            return times[0] - expired
        times.append(now)
        return 0
