from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.generic import RedirectView
from django.views.i18n import JavaScriptCatalog

from game.pages import analysis, play

# Revalidated like the scripts that it translates.
translations = cache_control(no_cache=True)(JavaScriptCatalog.as_view(packages=["game"]))

pages = [
    path("", play.play, name="play"),
    path("archive", play.archive, name="archive"),
    path("challenge", play.challenge, name="challenge"),
    path("credits", play.word_credits, name="credits"),
    path("manifest.webmanifest", play.manifest, name="manifest"),
    path("translations.js", translations, name="translations"),
    *analysis.urlpatterns,
]

urlpatterns = pages + [
    path(f"{page.pattern}/", RedirectView.as_view(pattern_name=page.name, permanent=True, query_string=True))
    for page in pages
    if str(page.pattern)
]
