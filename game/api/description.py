"""Serves the OpenAPI description."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from game.web.lines import heavy_work

# By language and format.
_rendered: dict[tuple[str, str], bytes | str] = {}


class DescriptionView(SpectacularAPIView):
    content_negotiation_class = DefaultContentNegotiation

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer = request.accepted_renderer
        asked = request.GET.get("lang", "").lower().partition("-")[0]
        language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        key = language, renderer.format
        if key not in _rendered:
            # One at a time, too, because drf-spectacular keeps its working state on classes.
            with heavy_work, translation.override(language):
                if key not in _rendered:
                    schema = self.generator_class().get_schema(request=request, public=True)  # type: ignore[no-untyped-call]
                    _rendered[key] = renderer.render(schema, renderer.media_type, {})
        name = f"{settings.SPECTACULAR_SETTINGS['TITLE']}.{renderer.format}"
        return HttpResponse(
            _rendered[key],
            content_type=renderer.media_type + (f"; charset={renderer.charset}" if renderer.charset else ""),
            headers={"Content-Disposition": f'inline; filename="{name}"'},
        )
