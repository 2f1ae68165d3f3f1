"""What exists once per bank. `game.languages` has already taken the prefix off."""

from django.urls import include, path, re_path

from game.web.errors import API_PATH, unknown_route

urlpatterns = [
    path("api/", include("game.api.urls")),
    re_path(API_PATH, unknown_route),
    path("", include("game.pages.urls")),
]

handler400 = "game.web.errors.bad_request"
