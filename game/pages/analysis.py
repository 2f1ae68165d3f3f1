"""The pages that analyse games. All but the explanation get their figures from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog
from django_stubs_ext import StrOrPromise

from game.languages import bank_of
from game.pages.lessons import lessons_for
from game.web import lines
from game.wording import n_letter
from solver.engine.strategies import STRATEGIES
from solver.results import fits_the_engine
from solver.results.lexicons import lexicon_for
from solver.strategy_labels import label_of


def _frame(name: str, title: StrOrPromise, description: StrOrPromise, folder: str = "analysis") -> URLPattern:
    """A page that its script fills in. The description may name the length, as `n_letter`."""

    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        about = str(description) % {"n_letter": n_letter(bank_of(request).length)}
        return render(request, f"{folder}/{name}.html", {"title": title, "description": about})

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
            label_of(strategy)._asdict() | {"game": lessons and lessons.games[strategy]}
            for strategy in STRATEGIES
        ],
    }
    with lines.pages:
        return render(request, "analysis/how_it_works.html", context)


# A catalogue of their own keeps these pages' script strings out of the game page's download.
translations = cache_control(no_cache=True)(JavaScriptCatalog.as_view(domain="analysisjs", packages=["game"]))

urlpatterns = [
    _frame(
        "solver",
        gettext_lazy("Word solver"),
        gettext_lazy("Enter your guesses from any %(n_letter)s game, and see what fits and what to play."),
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
    _frame(
        "history",
        gettext_lazy("History"),
        gettext_lazy("Every game you have played, and how you are getting on."),
        folder="game",
    ),
    path("how-it-works", how_it_works, name="how-it-works"),
    path("analysis-translations.js", translations, name="analysis-translations"),
]
