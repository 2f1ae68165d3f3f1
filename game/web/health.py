from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from solver.cache import shared_cache
from wordbank.snapshot import banks


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Degraded while the database or the cache is away; 503 only when no game can be served."""
    parts = {"database": _database_answers(), "cache": shared_cache().is_reachable()}
    playable = _has_a_bank()
    report = {"status": "ok" if playable and all(parts.values()) else "degraded"}
    report |= {name: "ok" if answers else "unreachable" for name, answers in parts.items()}
    return JsonResponse(report, status=200 if playable else 503)


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    return True


def _has_a_bank() -> bool:
    try:
        return bool(banks())
    except Error:
        return False
