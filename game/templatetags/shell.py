"""What base.html needs, so that a page's view has to supply only its own content."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from game.languages import bank_of, prefix_of
from solver.engine.rules import GREEN, GREY, MAX_GUESSES, WORD_LENGTH, YELLOW, feedback
from wordbank.snapshot import banks

register = template.Library()

PAGES = {
    "play": pgettext_lazy("menu", "Play"),
    "archive": pgettext_lazy("menu", "Archive"),
    "challenge": pgettext_lazy("menu", "Challenge"),
    "solver": pgettext_lazy("menu", "Solver"),
    "review": pgettext_lazy("menu", "Review"),
    "openers": pgettext_lazy("menu", "Openers"),
    "how-it-works": pgettext_lazy("menu", "How it works"),
    "credits": pgettext_lazy("menu", "Credits"),
}
STATES = {GREEN: "correct", YELLOW: "elsewhere", GREY: "absent"}
STATE_NAMES = {
    GREEN: pgettext_lazy("tile", "correct"),
    YELLOW: pgettext_lazy("tile", "elsewhere"),
    GREY: pgettext_lazy("tile", "absent"),
}


@register.simple_tag
def site_for(request: HttpRequest) -> dict[str, Any]:
    bank = bank_of(request)
    here = request.resolver_match.url_name if request.resolver_match else None
    # The query is left behind: a game or a board means nothing in another language.
    page_path = request.path_info[1:] if here in PAGES else ""
    return {
        "code": bank.code,
        "origin": request.build_absolute_uri("/").rstrip("/"),
        "pages": [
            {"url": reverse(page), "name": name, "current": page == here} for page, name in PAGES.items()
        ],
        "languages": [
            {
                "code": code,
                "name": other.name,
                "url": prefix_of(code) + page_path,
                "current": code == bank.code,
            }
            for code, other in sorted(banks().items())
        ],
        "for_scripts": {
            "code": bank.code,
            "codes": sorted(banks()),
            "prefix": reverse("play"),
            "alphabet": bank.spelling.alphabet,
            "fold": dict(bank.spelling.fold),
            "keyboard": bank.keyboard,
            "wordLength": WORD_LENGTH,
            "tries": MAX_GUESSES,
        },
    }


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def tiles(guess: str, answer: str) -> SafeString:
    """A row of tiles, coloured by the engine."""
    marked = list(zip(guess, feedback(guess, answer), strict=True))
    return format_html(
        '<div class="tiles" role="img" aria-label="{}">{}</div>',
        "; ".join(f"{letter.upper()}, {STATE_NAMES[mark]}" for letter, mark in marked),
        format_html_join(
            "", '<span class="tile" data-state="{}">{}</span>', ((STATES[m], letter) for letter, m in marked)
        ),
    )
