"""The pages that analyse games. All but the explanation get their figures from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog
from django_stubs_ext import StrOrPromise

from game.languages import bank_of
from game.pages.lessons import lessons_for
from solver.lexicons import lexicon_for
from solver.results import fits_the_engine


def _frame(name: str, title: StrOrPromise, description: StrOrPromise) -> URLPattern:
    """A page that its script fills in."""

    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        return render(request, f"analysis/{name}.html", {"title": title, "description": description})

    return path(name, view, name=name)


@require_safe
def how_it_works(request: HttpRequest) -> HttpResponse:
    bank = bank_of(request)
    lessons = lessons_for(lexicon_for(bank)) if fits_the_engine(bank) else None
    context = {
        "title": _("How the solver works"),
        "description": _("It crosses words out, sorts the rest into groups, and looks ahead. That is all."),
        "lessons": lessons,
        "strategies": [
            {"name": name, "idea": idea, "game": lessons and lessons.games[strategy]}
            for strategy, (name, idea) in _strategies().items()
        ],
    }
    return render(request, "analysis/how_it_works.html", context)


def _strategies() -> dict[str, tuple[str, str]]:
    """Each strategy's name for readers, and its idea."""
    return {
        "entropy": (
            pgettext("strategy", "Entropy"),
            _("Plays the valid word with the most bits, even one that cannot be the answer."),
        ),
        "frequency": (
            pgettext("strategy", "Frequency"),
            _("Plays the candidate whose letters turn up in the most other candidates."),
        ),
        "vowel-first": (
            pgettext("strategy", "Vowels first"),
            _("Plays the candidate with the most vowels that it has not yet tried."),
        ),
        "greedy": (
            pgettext("strategy", "Greedy"),
            _("Opens with a favourite word, then plays the candidate that should leave the fewest."),
        ),
        "positional": (
            pgettext("strategy", "Positional"),
            _("Plays the candidate whose letters stand where most candidates have them."),
        ),
        "optimal": (
            pgettext("strategy", "Optimal"),
            _("Looks ahead with the search. It is the best on average, though not in every game."),
        ),
    }


# A catalogue of their own keeps these pages' script strings out of the game page's download.
translations = cache_control(no_cache=True)(JavaScriptCatalog.as_view(domain="analysisjs", packages=["game"]))

urlpatterns = [
    _frame(
        "solver",
        gettext_lazy("Word solver"),
        gettext_lazy("Enter your guesses from any five-letter game, and see what fits and what to play."),
    ),
    _frame(
        "openers",
        gettext_lazy("What is the best starting word?"),
        gettext_lazy("Five ways to rank a first guess, and how your favourite compares."),
    ),
    _frame(
        "review",
        gettext_lazy("Review a game"),
        gettext_lazy("How much was skill and how much was luck? Enter a game that you played anywhere."),
    ),
    path("how-it-works", how_it_works, name="how-it-works"),
    path("analysis-translations.js", translations, name="analysis-translations"),
]
