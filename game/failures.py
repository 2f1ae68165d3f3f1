"""Requests that Django turns down before any view sees them."""

import re

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from game.api.errors import error


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _("This site does not answer to that host name. Its operator can add it to ALLOWED_HOSTS.")
    else:
        message = _("The request cannot be read.")
    if re.match(r"(/[a-z]{2,3})?/api/", request.path_info):
        return error(400, "bad_request", message)
    return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
