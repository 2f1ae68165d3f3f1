"""Puts pages and the admin in their lines, and answers the requests that are turned away."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from django.http import HttpRequest, HttpResponse

from game.languages import key_of
from game.web import lines
from game.web.banks import offered_bank
from game.web.errors import RETRY_SECONDS, error, retry_after
from game.web.pace import current_visit
from game.web.turns import Busy, TooManyAtOnce
from wordbank.keys import is_main

# These views choose a line themselves, for the part of their work that needs one.
OWN_CHOICE = ("/api/", "/healthz", "/how-it-works")


class Admission:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Not sooner: a static file is quick, and a page whose script was refused would stay broken.
        if current_visit().is_one_too_many:
            return _busy_page(request, TooManyAtOnce())
        try:
            if not is_main(key := key_of(request)):
                offered_bank(key)
            with _line_for(request):
                return self.get_response(request)
        except Busy as refusal:
            return _busy_page(request, refusal)

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        return _busy_page(request, fault) if isinstance(fault, Busy) else None


def _line_for(request: HttpRequest) -> AbstractContextManager[None]:
    path, reads_only = request.path_info, request.method in ("GET", "HEAD")
    if path == "/admin/login/" and not reads_only:
        # Before the turn, which a form that never ends would keep for good.
        with lines.bodies:
            request.POST  # noqa: B018
        return lines.logins
    if path.startswith("/admin/"):
        return lines.curation
    if not reads_only:
        # Outside the API, the CSRF check reads the form, whether or not the view takes one.
        return nullcontext() if path.startswith("/api/") else lines.bodies
    return nullcontext() if path.startswith(OWN_CHOICE) else lines.pages


def _busy_page(request: HttpRequest, refusal: Busy) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return error(refusal.status, refusal.code, str(refusal), retry_after())
    # A browser ignores Retry-After, but obeys Refresh.
    headers = retry_after() | ({"Refresh": str(RETRY_SECONDS)} if request.method == "GET" else {})
    return HttpResponse(str(refusal), "text/plain; charset=utf-8", refusal.status, headers=headers)
