"""The URL alone picks the language. Only the admin follows the browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import get_script_prefix, set_script_prefix
from django.utils import translation
from django.utils.cache import patch_vary_headers

from wordbank.snapshot import Bank, banks

DEFAULT_CODE = "en"
CODE_KEY = "fivefold.language"

Handler = Callable[[HttpRequest], HttpResponse]


def bank_of(request: HttpRequest) -> Bank:
    return banks()[request.META.get(CODE_KEY, DEFAULT_CODE)]


def prefix_of(code: str) -> str:
    return "/" if code == DEFAULT_CODE else f"/{code}/"


def language_from_url(get_response: Handler) -> Handler:
    """Moves `/ru/` from the path to the script prefix, so one URL table serves and reverses every language.

    Django's own `i18n_patterns` cannot do this, because banks are loaded while the site runs.
    """
    translated = dict(settings.LANGUAGES)

    def middleware(request: HttpRequest) -> HttpResponse:
        first, slash, rest = request.path_info[1:].partition("/")
        if first == "admin":
            with translation.override(translation.get_language_from_request(request)):
                response = get_response(request)
            patch_vary_headers(response, ["Accept-Language"])
            return response
        if not _is_language_prefix(first):
            with translation.override(DEFAULT_CODE):
                return get_response(request)
        if not slash:
            return HttpResponsePermanentRedirect(request.get_full_path(force_append_slash=True))
        request.META[CODE_KEY] = first
        request.path_info = f"/{rest}"
        request.urlconf = "game.urls"
        with _script_prefix(first), translation.override(first if first in translated else DEFAULT_CODE):
            return get_response(request)

    return middleware


def _is_language_prefix(segment: str) -> bool:
    return len(segment) in (2, 3) and segment not in ("api", DEFAULT_CODE) and segment in banks()


@contextmanager
def _script_prefix(code: str) -> Iterator[None]:
    outer = get_script_prefix()
    set_script_prefix(f"{outer}{code}/")
    try:
        yield
    finally:
        set_script_prefix(outer)
