"""Bounded waiting. A request that waits holds one of the server's threads, so it may wait only in a line."""

import threading
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field

from django.conf import settings
from django.utils.translation import gettext as _

from game.refusals import RequestRefusal
from game.web.pace import Address, current_visit


class Busy(RequestRefusal):
    """The line is full, or did not move in time."""

    status = 503

    def __init__(self) -> None:
        super().__init__("unavailable", _("The site is busy. Try again in a few seconds."))


class TooManyAtOnce(Busy):
    status = 429

    def __init__(self) -> None:
        message = _("Too many requests at once from your address. Try again in a few seconds.")
        RequestRefusal.__init__(self, "rate_limited", message)


@dataclass(eq=False)
class _Ticket:
    called: threading.Event = field(default_factory=threading.Event)
    admitted: bool = False


@dataclass(kw_only=True, eq=False)
class Line:
    """`with line:` waits for a turn or raises `Busy`. Addresses take turns, however many requests each sent.

    `per_address` and `in_all` count the requests at work as well as those that wait. WSGI does not tell when
    a client has left, so `patience_seconds` is also what bounds the work that is done for nobody.
    """

    at_once: int
    per_address: int
    in_all: int
    patience_seconds: float
    # For an address's only request, if it may wait longer.
    lone_patience_seconds: float = 0

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._at_work = 0
        self._present: Counter[Address] = Counter()
        # The address whose turn is next comes first.
        self._waiting: OrderedDict[Address, deque[_Ticket]] = OrderedDict()

    def __len__(self) -> int:
        with self._lock:
            return self._present.total()

    def __enter__(self) -> None:
        visit = current_visit()
        visit.step_aside()
        try:
            self._join(visit.address)
        except Busy:
            visit.step_in()
            raise

    def __exit__(self, *exception: object) -> None:
        visit = current_visit()
        self._leave(visit.address)
        visit.step_in()

    def _join(self, address: Address) -> None:
        with self._lock:
            self._make_room(address)
            self._present[address] += 1
            if self._at_work < self.at_once:
                self._at_work += 1
                return
            ticket = _Ticket()
            self._waiting.setdefault(address, deque()).append(ticket)
            is_lone = self._present[address] == 1
        ticket.called.wait(max(self.patience_seconds, self.lone_patience_seconds if is_lone else 0))
        with self._lock:
            if not ticket.called.is_set():
                self._turn_away(address, ticket)
        if not ticket.admitted:
            raise Busy

    def _leave(self, address: Address) -> None:
        with self._lock:
            self._count_out(address)
            if address in self._waiting:
                self._waiting.move_to_end(address)
            if not self._waiting:
                self._at_work -= 1
                return
            following, tickets = next(iter(self._waiting.items()))
            self._waiting.move_to_end(following)
            tickets[0].admitted = True
            self._call(following, tickets[0])

    def _make_room(self, address: Address) -> None:
        """In a full line, the address that holds the most places gives up its last."""
        if settings.RATE_LIMITS and self._present[address] >= self.per_address:
            raise TooManyAtOnce
        if self._present.total() < self.in_all:
            return
        greediest = max(self._waiting, key=self._present.__getitem__, default=address)
        if self._present[greediest] <= self._present[address] + 1:
            raise Busy
        self._turn_away(greediest, self._waiting[greediest][-1])

    def _turn_away(self, address: Address, ticket: _Ticket) -> None:
        self._count_out(address)
        self._call(address, ticket)

    def _call(self, address: Address, ticket: _Ticket) -> None:
        self._waiting[address].remove(ticket)
        if not self._waiting[address]:
            del self._waiting[address]
        ticket.called.set()

    def _count_out(self, address: Address) -> None:
        self._present[address] -= 1
        if not self._present[address]:
            del self._present[address]
