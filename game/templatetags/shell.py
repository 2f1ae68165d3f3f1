"""What base.html needs, so that a page's view has to supply only its own content."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from game.languages import address_in, bank_of
from game.wording import n_letter
from solver.engine.rules import GREEN, GREY, LOSS_ATTEMPTS, MAX_GUESSES, YELLOW, feedback
from wordbank.arrivals import offered_keys
from wordbank.keys import bank_key, is_main, split_key
from wordbank.snapshot import Bank, banks
from wordbank.spelling import Spelling

register = template.Library()

PAGES = {
    "play": pgettext_lazy("menu", "Play"),
    "archive": pgettext_lazy("menu", "Archive"),
    "history": pgettext_lazy("menu", "History"),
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
    # The query is left behind: a game or a board means nothing in another bank.
    page_path = request.path_info[1:] if here in PAGES else ""
    keys = sorted(offered_keys(), key=split_key)

    def same_length_in(code: str) -> str:
        return key if (key := bank_key(code, bank.length)) in keys else code

    return {
        "code": bank.language,
        "length": bank.length,
        "n_letter": n_letter(bank.length),
        "spelling": bank.spelling,
        "origin": request.build_absolute_uri("/").rstrip("/"),
        "pages": [
            {"url": reverse(page), "name": name, "current": page == here} for page, name in PAGES.items()
        ],
        "languages": [
            {
                "code": code,
                "name": banks()[code].name,
                "url": address_in(request, same_length_in(code), page_path),
                "current": code == bank.language,
            }
            for code in filter(is_main, keys)
        ],
        "lengths": [
            {"length": length, "url": address_in(request, key, page_path), "current": key == bank.code}
            for key, (code, length) in zip(keys, map(split_key, keys), strict=True)
            if code == bank.language
        ],
        "for_scripts": _for_scripts(request, bank, keys),
    }


def _for_scripts(request: HttpRequest, bank: Bank, keys: list[str]) -> dict[str, Any]:
    return {
        "code": bank.code,
        "language": bank.language,
        "wordLength": bank.length,
        "prefix": reverse("play"),
        "languagePrefix": address_in(request, bank.language),
        "banks": [
            {"code": key, "language": code, "length": length, "prefix": address_in(request, key)}
            for key, (code, length) in zip(keys, map(split_key, keys), strict=True)
        ],
        "alphabet": bank.spelling.alphabet,
        "fold": dict(bank.spelling.fold),
        "capitals": bank.spelling.capital_forms,
        "finals": bank.spelling.final_forms,
        "direction": bank.spelling.direction,
        "keyboard": bank.keyboard,
        "tries": MAX_GUESSES,
        "triesForALoss": LOSS_ATTEMPTS,
    }


@register.filter
def displayed(word: str, spelling: Spelling) -> str:
    return spelling.display(word)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag(takes_context=True)
def tiles(context: template.Context, guess: str, answer: str, spelling: Spelling | None = None) -> SafeString:
    """A row of tiles, coloured by the engine. Outside the site's own pages, give the `spelling`."""
    spelling = spelling or context["site"]["spelling"]
    marked = list(zip(spelling.display(guess), feedback(guess, answer), strict=True))
    return format_html(
        '<div class="tiles" dir="{}" role="img" aria-label="{}">{}</div>',
        spelling.direction,
        "; ".join(f"{letter}, {STATE_NAMES[mark]}" for letter, mark in marked),
        format_html_join(
            "", '<span class="tile" data-state="{}">{}</span>', ((STATES[m], letter) for letter, m in marked)
        ),
    )
