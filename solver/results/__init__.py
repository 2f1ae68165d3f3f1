"""What is computed from a bank and cached, and under which key."""

from solver.results.reading import (
    WordResults,
    best_opener,
    coverage,
    difficulties,
    entropy_opener,
    fits_the_engine,
    has_results,
    opener_table,
    openers_by_guesses,
    proof_progress,
    store_for,
    word_results,
)

__all__ = [
    "WordResults",
    "best_opener",
    "coverage",
    "difficulties",
    "entropy_opener",
    "fits_the_engine",
    "has_results",
    "opener_table",
    "openers_by_guesses",
    "proof_progress",
    "store_for",
    "word_results",
]
