from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerSplitView

from game.api.description import DescriptionView
from game.urls import handler400
from game.web.health import healthz

__all__ = ["handler400", "urlpatterns"]

urlpatterns = [
    path("api/schema", DescriptionView.as_view(), name="schema"),
    path(
        "api/docs",
        SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="api_docs.html"),
        name="api-docs",
    ),
    path("api/docs/", RedirectView.as_view(pattern_name="api-docs", permanent=True, query_string=True)),
    path("", include("game.urls")),
    path("healthz", healthz),
    path("admin/", admin.site.urls),
]
