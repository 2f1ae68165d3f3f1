"""The engine's view of a bank."""

import threading

from solver.engine.lexicon import Lexicon
from wordbank.snapshot import Bank

_latest: dict[str, tuple[Bank, Lexicon]] = {}
_building = threading.Lock()


def lexicon_for(bank: Bank) -> Lexicon:
    """Active targets and playable words. An edit that leaves those alone keeps the lexicon and its matrix."""
    with _building:
        held_bank, held = _latest.get(bank.code, (None, None))
        if held is not None and held_bank is bank:
            return held
        lexicon = Lexicon(
            [target.word for target in bank.active],
            sorted(bank.playable),
            vowels=bank.vowels,
            starters=bank.starters,
            letter_frequencies=bank.letter_frequencies,
            weights=bank.weights,
            everyday=bank.everyday - bank.plurals,  # many games, and most Russian ones, refuse plurals
        )
        if held is not None and held.full_fingerprint == lexicon.full_fingerprint:
            lexicon = held
        _latest[bank.code] = bank, lexicon
        return lexicon
