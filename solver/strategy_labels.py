"""What readers are told of each strategy."""

from inspect import getdoc
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from solver.engine.strategies import STRATEGIES


class Label(NamedTuple):
    name: StrOrPromise
    idea: StrOrPromise
    motto: StrOrPromise = ""  # the idea in a few words, under a replay


_LABELS = {
    "entropy": Label(
        pgettext_lazy("strategy", "Entropy"),
        _("Plays the valid word with the most bits, even one that cannot be the answer."),
        _("Asks for the most information"),
    ),
    "frequency": Label(
        pgettext_lazy("strategy", "Frequency"),
        _("Plays the candidate whose letters turn up in the most other candidates."),
        _("Plays the commonest letters"),
    ),
    "vowel-first": Label(
        pgettext_lazy("strategy", "Vowels first"),
        _("Plays the candidate with the most vowels that it has not yet tried."),
        _("Tries new vowels first"),
    ),
    "greedy": Label(
        pgettext_lazy("strategy", "Greedy"),
        _("Opens with a favourite word, then plays the candidate that should leave the fewest."),
        _("Leaves the fewest words"),
    ),
    "positional": Label(
        pgettext_lazy("strategy", "Positional"),
        _("Plays the candidate whose letters stand where most candidates have them."),
    ),
    "optimal": Label(
        pgettext_lazy("strategy", "Optimal"),
        _("Looks ahead with the search. It is the best on average, though not in every game."),
        _("Searches ahead for the shortest games"),
    ),
}


def label_of(strategy: str) -> Label:
    """One that has no translated label goes by its own name and docstring."""
    return _LABELS.get(strategy) or Label(strategy.capitalize(), getdoc(STRATEGIES[strategy]) or "")
