"""Every strategy by name. To add one, write a function from a `Position` to a word and list it here."""

from solver.engine import heuristics, openers
from solver.engine.play import Strategy

STRATEGIES: dict[str, Strategy] = {
    "entropy": heuristics.entropy,
    "frequency": heuristics.frequency,
    "vowel-first": heuristics.vowel_first,
    "greedy": heuristics.greedy,
    "positional": heuristics.positional,
    "optimal": openers.optimal,
}
