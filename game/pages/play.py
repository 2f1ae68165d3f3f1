"""The player's pages. The game itself runs in the browser, so these only frame it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.languages import DEFAULT_CODE, address_in, bank_of
from game.play import sets
from game.play.challenges import BadChallenge, read_set
from game.schedule.days import FIRST_DAY
from game.wording import a_word_of
from solver.engine.replays import SOLVERS
from solver.results.store import OPTIMAL
from solver.strategy_labels import label_of
from wordbank.keys import is_main
from wordbank.snapshot import Bank

PAPER = "#f7f2e8"  # --paper in tokens.css
SET_LIMITS = {
    "max_words": sets.MAX_WORDS,
    "min_length": min(sets.SET_LENGTHS),
    "max_length": max(sets.SET_LENGTHS),
    "max_clue_length": sets.MAX_CLUE_LENGTH,
    "max_title_length": sets.MAX_TITLE_LENGTH,
}


def _tagline(bank: Bank) -> str:
    return str(capfirst(_("%(a_word)s every day") % {"a_word": a_word_of(bank.length)}))


def _table(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    solvers = {solver: label_of(solver) for solver in (OPTIMAL, *SOLVERS)}
    return render(request, "game/play.html", {"solvers": solvers, **context})


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return _table(request, {"title": _tagline(bank_of(request))})


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    return render(request, "game/archive.html", {"title": _("Archive"), "first_day": FIRST_DAY.isoformat()})


@require_safe
def challenge(request: HttpRequest) -> HttpResponse:
    """Plays the challenge in `?c=`; without one, makes a link."""
    if "c" not in request.GET:
        return render(request, "game/challenge.html", {"title": _("Challenge a friend"), **SET_LIMITS})
    bank, token = bank_of(request), request.GET["c"]
    try:
        reply = sets.describe_set(bank.language, read_set(bank.language, token))
    except BadChallenge as fault:
        broken = {"title": _("This link does not work"), "explanation": str(fault)}
        return render(request, "game/broken_challenge.html", broken, status=404)
    if not is_main(bank.code):
        return HttpResponseRedirect(address_in(request, bank.language, f"challenge?c={token}"))
    invitation = {"title": _("You have been challenged"), "description": _invitation(reply["words"])}
    return _table(request, invitation | {"challenge": token, "clue": reply["clue"], "challenge_set": reply})


def _invitation(words: list[sets.SetWord]) -> str:
    if len(words) == 1:
        text = _("Someone picked %(a_word)s for you. Can you find it in six tries?")
        return text % {"a_word": a_word_of(words[0]["length"])}
    return ngettext(
        "Someone picked %(count)d word for you. Can you find each in six tries?",
        "Someone picked %(count)d words for you. Can you find each in six tries?",
        len(words),
    ) % {"count": len(words)}


@require_safe
def word_credits(request: HttpRequest) -> HttpResponse:
    return render(request, "game/credits.html", {"title": _("Credits"), "credits": bank_of(request).credits})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """Each bank installs as an app of its own."""
    bank = bank_of(request)
    name = "Fivefold" if bank.language == DEFAULT_CODE else f"Fivefold {bank.language.upper()}"
    name += "" if is_main(bank.code) else f" {bank.length}"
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
            "description": _tagline(bank),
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
