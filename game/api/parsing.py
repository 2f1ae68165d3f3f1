"""Request bodies: small JSON in, JSON out, whatever the headers ask for."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from game.refusals import RequestRefusal
from game.web import lines

MAX_BODY_BYTES = 16 * 1024


class TooLarge(RequestRefusal):
    status = 413


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        with lines.bodies:
            body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise TooLarge("too_large", _("The request is larger than 16 KB."))
        try:
            data = json.loads(body.decode("utf-8-sig"), parse_constant=_refuse_constant)
        except (ValueError, RecursionError) as fault:
            raise RequestRefusal("invalid_json", _("The request is not valid JSON.")) from fault
        if not isinstance(data, dict):
            raise RequestRefusal("invalid_json", _("The request must be a JSON object."))
        return data


class AlwaysJSON(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")
