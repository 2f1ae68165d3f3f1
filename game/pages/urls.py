from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from game.pages import analysis, play

# Revalidated like the scripts that it translates.
translations = cache_control(no_cache=True)(JavaScriptCatalog.as_view(packages=["game"]))

urlpatterns = [
    path("", play.play, name="play"),
    path("archive", play.archive, name="archive"),
    path("challenge", play.challenge, name="challenge"),
    path("credits", play.word_credits, name="credits"),
    path("manifest.webmanifest", play.manifest, name="manifest"),
    path("translations.js", translations, name="translations"),
    *analysis.urlpatterns,
]
