"""The one shape of an error reply, and the replies to requests that reach no view."""

import re
from math import ceil

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

RETRY_SECONDS = 3
# Under any prefix, whether or not it names a bank.
API_PATH = r"^(?:[a-z]{2,3}/)?(?:[0-9]+/)?api(?:/|$)"


def retry_after(seconds: float = RETRY_SECONDS) -> dict[str, str]:
    return {"Retry-After": str(ceil(seconds))}


def error(
    status: int, code: str, message: str, headers: dict[str, str] | None = None, **more: object
) -> JsonResponse:
    # A message may quote the request, and a lone surrogate cannot be encoded.
    body = {"error": message.encode(errors="replace").decode(), "code": code, **more}
    return JsonResponse(body, status=status, headers=headers, json_dumps_params={"ensure_ascii": False})


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    return error(404, "not_found", _("The API has no such address."))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _("This site does not answer to that host name. Its operator can add it to ALLOWED_HOSTS.")
    else:
        message = _("The request cannot be read.")
    if re.match(API_PATH, request.path_info[1:]):
        return error(400, "bad_request", message)
    return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
