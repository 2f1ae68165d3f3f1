from typing import Any
from weakref import WeakKeyDictionary

from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from game.api.parsing import BoundedJSONParser
from game.languages import bank_of
from game.web.lines import heavy_work
from wordbank.snapshot import Bank

__all__ = ["ApiView", "heavy_work"]

# Building a serializer's fields costs more than judging a guess, and `run_validation` keeps no state.
_serializers: WeakKeyDictionary[Bank, dict[type, Serializer[Any]]] = WeakKeyDictionary()


class ApiView(APIView):
    """One operation, on the bank that the URL names."""

    rate_scope = "default"
    bank: Bank

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.bank = bank_of(request)

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204)

    def body(self, serializer: type[Serializer[Any]]) -> dict[str, Any]:
        environ = self.request.META
        chunked = "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH")
        if chunked and self.request.content_type.startswith(BoundedJSONParser.media_type):
            # Django takes a body of undeclared length for an empty one.
            return self._validated(serializer, BoundedJSONParser().parse(environ["wsgi.input"]))
        return self._validated(serializer, self.request.data)

    def query(self, serializer: type[Serializer[Any]]) -> dict[str, Any]:
        # As a plain dict: from a form, DRF would read a missing boolean as false.
        return self._validated(serializer, self.request.query_params.dict())

    def _validated(self, serializer: type[Serializer[Any]], data: object) -> dict[str, Any]:
        built = _serializers.setdefault(self.bank, {})
        if serializer not in built:
            built[serializer] = serializer(context={"spelling": self.bank.spelling})
        return dict(built[serializer].run_validation(data))
