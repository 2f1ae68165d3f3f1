"""The real site plus the baseline: a plain DRF view that only validates a guess's body and echoes it."""

from typing import Any

from django.core.servers.basehttp import get_internal_wsgi_application

application = get_internal_wsgi_application()  # sets Django up for the imports below

from django.urls import path
from rest_framework import serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.api.urls import urlpatterns


class EchoBody(serializers.Serializer[Any]):
    wordId = serializers.IntegerField(min_value=0)  # noqa: N815
    guess = serializers.CharField(min_length=5, max_length=5)
    tryNo = serializers.IntegerField(min_value=1, max_value=6)  # noqa: N815


class EchoView(APIView):
    parser_classes = [JSONParser]
    throttle_classes = []
    schema = None

    def post(self, request: Request) -> Response:
        body = EchoBody(data=request.data)
        body.is_valid(raise_exception=True)
        return Response(body.validated_data)


urlpatterns.insert(0, path("echo", EchoView.as_view()))
