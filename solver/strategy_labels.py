"""What readers are told of each strategy."""

from inspect import getdoc
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from solver.engine.strategies import STRATEGIES

_LABELS: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    "entropy": (
        pgettext_lazy("strategy", "Entropy"),
        _("Plays the valid word with the most bits, even one that cannot be the answer."),
    ),
    "frequency": (
        pgettext_lazy("strategy", "Frequency"),
        _("Plays the candidate whose letters turn up in the most other candidates."),
    ),
    "vowel-first": (
        pgettext_lazy("strategy", "Vowels first"),
        _("Plays the candidate with the most vowels that it has not yet tried."),
    ),
    "greedy": (
        pgettext_lazy("strategy", "Greedy"),
        _("Opens with a favourite word, then plays the candidate that should leave the fewest."),
    ),
    "positional": (
        pgettext_lazy("strategy", "Positional"),
        _("Plays the candidate whose letters stand where most candidates have them."),
    ),
    "optimal": (
        pgettext_lazy("strategy", "Optimal"),
        _("Looks ahead with the search. It is the best on average, though not in every game."),
    ),
}


class Label(NamedTuple):
    name: StrOrPromise
    idea: StrOrPromise


def label_of(strategy: str) -> Label:
    """One that has no translated label goes by its own name and docstring."""
    return Label(*_LABELS.get(strategy, (strategy.capitalize(), getdoc(STRATEGIES[strategy]) or "")))
