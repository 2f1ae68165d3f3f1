"""Turns whatever an API view raises into an error reply."""

import logging
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, JsonResponse, UnreadablePostError
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.settings import api_settings

from game.api.replies import described
from game.refusals import Fault, RequestRefusal
from game.web.errors import error, retry_after
from game.web.turns import Busy
from solver.engine.lexicon import UnusableLists

logger = logging.getLogger(__name__)


class ErrorSerializer(serializers.Serializer[Any]):
    error = serializers.CharField(help_text="A sentence in the URL's language.")
    code = serializers.CharField(help_text="A stable name, such as `not_in_word_list`.")
    faults = described(Fault)(many=True, required=False, help_text="Every bad word of a new set.")


def error_reply(fault: Exception, context: dict[str, Any]) -> JsonResponse:
    """DRF's exception handler."""
    match fault:
        case Busy():
            return error(fault.status, fault.code, str(fault), retry_after())
        case RequestRefusal() if fault.faults:
            return error(fault.status, fault.code, str(fault), faults=fault.faults)
        case RequestRefusal():
            return error(fault.status, fault.code, str(fault))
        case exceptions.ValidationError():
            return error(400, "invalid_request", _first_fault(fault.detail))
        case Http404() | exceptions.NotAcceptable():
            return error(404, "not_found", _("The API has no such address."))
        case exceptions.MethodNotAllowed():
            return error(405, "method_not_allowed", _("This address does not take that method."))
        case exceptions.UnsupportedMediaType():
            return error(415, "unsupported_media_type", _("Send the request as application/json."))
        case exceptions.Throttled():
            retry = retry_after(getattr(fault, "wait", 1))
            return error(429, "rate_limited", _("Too many requests. Try again in a minute."), retry)
        case SuspiciousOperation() | UnreadablePostError():
            return error(400, "bad_request", _("The request cannot be read."))
        case UnusableLists():
            return error(503, "bank_too_large", _("This word list is too large for the solver."))
        case OperationalError() | InterfaceError():
            logger.warning("A request needed the database and could not use it: %s", fault)
            return error(
                503, "unavailable", _("That is unavailable just now. Try again shortly."), retry_after()
            )
    logger.error("An API request failed", exc_info=fault)
    return error(500, "server_error", _("Something went wrong on our side."))


def _first_fault(detail: Any, path: str = "") -> str:
    """DRF nests its messages like the request; give the first, with the way to it."""
    if isinstance(detail, str):
        return f"{path.lstrip('.')}: {detail}" if path else detail
    parts = detail.items() if isinstance(detail, dict) else enumerate(detail)
    key, inner = next((key, inner) for key, inner in parts if inner)
    if isinstance(inner, str) or key == api_settings.NON_FIELD_ERRORS_KEY:
        return _first_fault(inner, path)
    return _first_fault(inner, f"{path}[{key}]" if isinstance(key, int) else f"{path}.{key}")
