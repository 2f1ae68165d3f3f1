"""Cheat sheets in the cache. Visitors choose which are made, so they are kept briefly and never renewed."""

from typing import Any, NamedTuple

from solver.engine.sheet import Sheet, SheetRow, cheat_sheet
from solver.results.store import MODES, ResultStore

SHEET_SECONDS = 24 * 60 * 60


class SheetChoice(NamedTuple):
    opener: str
    hard: bool
    everyday: bool


def sheet_key(store: ResultStore, choice: SheetChoice) -> str:
    # Of all results, only these change with the everyday words.
    words = f"{store.lexicon.full_fingerprint}:everyday" if choice.everyday else f"{store.prefix}any"
    return f"sheet:{words}:{MODES[choice.hard]}:{choice.opener}"


def cached_sheet(store: ResultStore, choice: SheetChoice) -> Sheet | None:
    """The proof leaves the exact sheet of its opener, which agrees with the proven total."""
    own, proven = store.cache.read_many([sheet_key(store, choice), store.proven_sheet_key])
    if proven and choice == SheetChoice(_as_sheet(proven).opener, hard=False, everyday=False):
        return _as_sheet(proven)
    return _as_sheet(own) if own else None


def fill_sheet(store: ResultStore, choice: SheetChoice) -> None:
    if cached_sheet(store, choice) is None:
        sheet = cheat_sheet(store.lexicon, choice.opener, hard=choice.hard, everyday=choice.everyday)
        store.cache.write({sheet_key(store, choice): sheet}, SHEET_SECONDS)


def _as_sheet(stored: list[Any]) -> Sheet:
    opener, mean, failed, rows = stored
    return Sheet(opener, mean, failed, tuple(map(SheetRow._make, rows)))
