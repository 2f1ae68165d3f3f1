"""The OpenAPI description, in which each operation lists the errors that any operation can give."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse

from game.api.errors import ErrorSerializer

ERRORS = {
    400: "Bad input.",
    404: "An unknown id, day, token or route.",
    429: "Too many requests from this address, in a minute or at once; see `Retry-After`.",
    503: "The site is busy, or the database is needed and is down; see `Retry-After`.",
}
BODY_ERRORS = {413: "The body is over 16 KB.", 415: "The body is not `application/json`."}


class Schema(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        replies: dict[str, Any] = super()._get_response_bodies(direction)
        for status, meaning in (ERRORS | (BODY_ERRORS if self.method == "POST" else {})).items():
            reply = OpenApiResponse(ErrorSerializer, description=meaning)
            replies[str(status)] = self._get_response_for_code(reply, str(status))  # type: ignore[no-untyped-call]
        return replies
