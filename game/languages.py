"""The URL alone picks the language and the length. Only the admin follows the browser."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import get_script_prefix, set_script_prefix
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.encoding import escape_uri_path

from wordbank.arrivals import offered_keys
from wordbank.keys import bank_key, is_main, split_key
from wordbank.snapshot import Bank, banks

DEFAULT_CODE = "en"
CODE_KEY = "fivefold.language"

Handler = Callable[[HttpRequest], HttpResponse]

_LENGTH_PREFIX = re.compile(r"/([1-9])(?=/|\Z)")


def key_of(request: HttpRequest) -> str:
    return str(request.META.get(CODE_KEY, DEFAULT_CODE))


def bank_of(request: HttpRequest) -> Bank:
    return banks()[key_of(request)]


def prefix_of(code: str) -> str:
    """Of a bank's key, such as `/ru/6/` for `ru-6`."""
    language, length = split_key(code)
    return ("/" if language == DEFAULT_CODE else f"/{language}/") + ("" if is_main(code) else f"{length}/")


def address_in(request: HttpRequest, key: str, page: str = "") -> str:
    """The address of a page of any bank, wherever the site is mounted."""
    return f"{request.META.get('SCRIPT_NAME', '').rstrip('/')}{prefix_of(key)}{page}"


def language_from_url(get_response: Handler) -> Handler:
    """Moves `/ru/6/` from the path to the script prefix, so one URL table serves and reverses every bank.

    Django's own `i18n_patterns` cannot do this, because banks are loaded while the site runs.
    """
    translated = dict(settings.LANGUAGES)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info[1:].partition("/")[0] == "admin":
            with translation.override(translation.get_language_from_request(request)):
                response = get_response(request)
            patch_vary_headers(response, ["Accept-Language"])
            return response
        key, rest = _split_path(request.path_info)
        if rest == request.path_info:
            with translation.override(DEFAULT_CODE):
                return get_response(request)
        prefix, language = prefix_of(key), split_key(key)[0]
        # Such as `/ru` or `/5/solver`. A program may follow no redirect, so the API is left in place.
        if request.path_info != prefix + rest[1:] and not rest.startswith("/api/"):
            return _moved(request, key, rest)
        request.META[CODE_KEY] = key
        request.path_info = rest
        request.urlconf = "game.urls"
        with (
            _script_prefix(prefix),
            translation.override(language if language in translated else DEFAULT_CODE),
        ):
            return get_response(request)

    return middleware


def _split_path(path: str) -> tuple[str, str]:
    """The bank's key and the rest of the path. A prefix that names no bank stays in the rest."""
    language, first = DEFAULT_CODE, path[1:].partition("/")[0]
    if len(first) in (2, 3) and first not in ("api", DEFAULT_CODE) and first in banks():
        language, path = first, path[1 + len(first) :]
    if (length := _LENGTH_PREFIX.match(path)) and (
        key := bank_key(language, int(length[1]))
    ) in offered_keys():
        return key, path[length.end() :]
    return language, path


def _moved(request: HttpRequest, key: str, rest: str) -> HttpResponse:
    # With no slash of its own in front, the rest cannot turn the address into another host's.
    address = address_in(request, key, escape_uri_path(rest.lstrip("/")))
    query = request.META.get("QUERY_STRING", "")
    return HttpResponsePermanentRedirect(f"{address}?{query}" if query else address)


@contextmanager
def _script_prefix(prefix: str) -> Iterator[None]:
    outer = get_script_prefix()
    set_script_prefix(outer + prefix[1:])
    try:
        yield
    finally:
        set_script_prefix(outer)
