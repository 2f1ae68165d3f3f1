import threading
import time
from collections.abc import Callable
from contextlib import suppress

from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from game.web import lines
from game.web.turns import Busy
from solver.cache import shared_cache
from wordbank.snapshot import banks

PATIENCE_SECONDS = 2


class Probe:
    """Asks a service in a thread of its own, because a frozen one may never answer. Callers share the try."""

    def __init__(self, ask: Callable[[], bool]) -> None:
        self._ask = ask
        self._starting = threading.Lock()
        self._asking: threading.Thread | None = None
        self._deadline = 0.0
        self._answered = False

    def answers(self) -> bool:
        with self._starting:
            if not (self._asking and self._asking.is_alive()):
                self._deadline = time.monotonic() + PATIENCE_SECONDS
                self._asking = threading.Thread(target=self._run, name="health-probe", daemon=True)
                self._asking.start()
            asking, deadline = self._asking, self._deadline
        # With no room to wait, the last answer has to do.
        with suppress(Busy), lines.health_checks:
            asking.join(deadline - time.monotonic())
            if asking.is_alive():
                self._answered = False
        return self._answered

    def _run(self) -> None:
        self._answered = self._ask()


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    finally:
        connection.close()
    return True


_probes = {"database": Probe(_database_answers), "cache": Probe(lambda: shared_cache().is_reachable())}


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Degraded while the database or the cache is away; 503 only when no game can be served."""
    parts = {name: probe.answers() for name, probe in _probes.items()}
    playable = _has_a_bank()
    report = {"status": "ok" if playable and all(parts.values()) else "degraded"}
    report |= {name: "ok" if answers else "unreachable" for name, answers in parts.items()}
    return JsonResponse(report, status=200 if playable else 503)


def _has_a_bank() -> bool:
    try:
        return bool(banks())
    except Error:
        return False
