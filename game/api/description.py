"""Serves the OpenAPI description."""

import threading
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

# drf-spectacular keeps its working state on classes, so two threads would spoil each other's schema.
_generating = threading.Lock()


class DescriptionView(SpectacularAPIView):
    content_negotiation_class = DefaultContentNegotiation

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with _generating:
            return super().dispatch(request, *args, **kwargs)
