"""The player's pages. The game itself runs in the browser, so these only frame it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.languages import DEFAULT_CODE, bank_of
from game.play.challenges import MAX_CLUE_LENGTH, BadChallenge, read_challenge
from game.schedule.days import FIRST_DAY
from solver.engine.replays import SOLVERS
from solver.results.store import OPTIMAL
from solver.strategy_labels import label_of

PAPER = "#f7f2e8"  # --paper in tokens.css


def _table(request: HttpRequest, context: dict[str, str]) -> HttpResponse:
    solvers = {solver: label_of(solver) for solver in (OPTIMAL, *SOLVERS)}
    return render(request, "game/play.html", {"solvers": solvers, **context})


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return _table(request, {"title": _("A five-letter word every day")})


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    return render(request, "game/archive.html", {"title": _("Archive"), "first_day": FIRST_DAY.isoformat()})


@require_safe
def challenge(request: HttpRequest) -> HttpResponse:
    """Plays the challenge in `?c=`; without one, makes a link."""
    maker = {"title": _("Challenge a friend"), "max_clue_length": MAX_CLUE_LENGTH}
    if "c" not in request.GET:
        return render(request, "game/challenge.html", maker)
    token = request.GET["c"]
    try:
        clue = read_challenge(bank_of(request), token).clue
    except BadChallenge as fault:
        broken = {"title": _("This link does not work"), "explanation": str(fault)}
        return render(request, "game/broken_challenge.html", broken, status=404)
    invitation = {
        "title": _("You have been challenged"),
        "description": _("Someone picked a five-letter word for you. Can you find it in six tries?"),
    }
    return _table(request, invitation | {"challenge": token, "clue": clue})


@require_safe
def word_credits(request: HttpRequest) -> HttpResponse:
    return render(request, "game/credits.html", {"title": _("Credits"), "credits": bank_of(request).credits})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """Each language installs as an app of its own."""
    bank = bank_of(request)
    name = "Fivefold" if bank.code == DEFAULT_CODE else f"Fivefold {bank.code.upper()}"
    icons = [
        ("icon-192.png", 192, "any"),
        ("icon-512.png", 512, "any"),
        ("maskable-512.png", 512, "maskable"),
    ]
    return JsonResponse(
        {
            "id": reverse("play"),
            "name": name,
            "short_name": name,
            "description": _("A five-letter word every day"),
            "lang": get_language(),
            "start_url": reverse("play"),
            "scope": "/",
            "display": "standalone",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": [
                {
                    "src": static(f"icons/{file}"),
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": use,
                }
                for file, size, use in icons
            ],
        },
        content_type="application/manifest+json",
    )
