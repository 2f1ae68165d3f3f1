"""An address's requests run one after another, so that however many it sends, a guess competes with one.

The others sleep, which costs a thread but none of the interpreter's time. A request steps aside while it is
in a line, so nothing slow holds up its neighbours.
"""

import threading
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.web.addresses import client_address

# An address's share of the threads, wherever its requests are waiting.
MOST_AT_ONCE = 128
# After this long a request runs out of turn.
PATIENCE_SECONDS = 8

Address = str | None
Handler = Callable[[HttpRequest], HttpResponse]


@dataclass
class _Household:
    requests: int = 0
    turn: threading.Lock = field(default_factory=threading.Lock)


@dataclass
class Visit:
    """One request. With no `turn` it is not paced."""

    address: Address = None
    turn: "threading.Lock | None" = None
    is_one_too_many: bool = False
    _has_turn: bool = False
    _steps_aside: int = 1

    def step_in(self) -> None:
        self._steps_aside -= 1
        if self.turn and not self._steps_aside:
            self._has_turn = self.turn.acquire(timeout=PATIENCE_SECONDS)

    def step_aside(self) -> None:
        self._steps_aside += 1
        if self.turn and self._has_turn:
            self._has_turn = False
            self.turn.release()


visit: ContextVar[Visit] = ContextVar("visit")
_households: dict[Address, _Household] = {}
_counting = threading.Lock()


def current_visit() -> Visit:
    return visit.get(None) or Visit()


def one_at_a_time(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        this = Visit(client_address(request))
        with _counting:
            household = _households.setdefault(this.address, _Household())
            household.requests += 1
            if settings.RATE_LIMITS:
                this.is_one_too_many = household.requests > MOST_AT_ONCE
                this.turn = None if this.is_one_too_many else household.turn
        token = visit.set(this)
        try:
            this.step_in()
            return get_response(request)
        finally:
            this.step_aside()
            visit.reset(token)
            with _counting:
                household.requests -= 1
                if not household.requests:
                    del _households[this.address]

    return middleware
