"""Rebuilds a shipped bank file in place."""

from collections.abc import Callable
from pathlib import Path

from wordbank.bankfile import WORD_LISTS, BankFile, parse_bank_file, render_bank_file
from wordbank.building import english, russian
from wordbank.building.build import build_bank
from wordbank.building.sources import SourceWords
from wordbank.keys import bank_key
from wordbank.refusal import Refusal
from wordbank.spelling import WORD_LENGTH

SOURCES: dict[str, Callable[[int], SourceWords]] = {"en": english.read_sources, "ru": russian.read_sources}


def refresh_bank_file(
    folder: Path, code: str, length: int = WORD_LENGTH, *, dry_run: bool = False
) -> tuple[BankFile, list[str]]:
    """The rebuilt bank, and a line for each kind of change. The file is replaced whole or not at all."""
    key = bank_key(code, length)
    path = folder / f"word-bank-{key}.json"
    previous = _read(path) if path.exists() else BankFile(targets=[], guessable=[])
    bank = build_bank(SOURCES[code](length), folder / "curation" / key, previous)
    changes = _changes(previous, bank)
    if changes and not dry_run:
        draft = path.with_suffix(".partial")
        try:
            draft.write_text(render_bank_file(bank), encoding="utf-8", newline="\n")
            draft.replace(path)
        except OSError as fault:
            raise Refusal(f"Cannot write {path}: {fault.strerror}.") from fault
    return bank, changes


def _read(path: Path) -> BankFile:
    try:
        return parse_bank_file(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, Refusal) as fault:
        raise Refusal(f"Cannot read {path}, which holds the ids and hints: {fault}") from fault


def _changes(before: BankFile, after: BankFile) -> list[str]:
    old, new = _lists(before), _lists(after)
    changes = [
        f"{name} {verb}: {' '.join(sorted(words))}"
        for name in old
        for verb, words in (("gained", new[name] - old[name]), ("lost", old[name] - new[name]))
        if words
    ]
    if reweighed := [word for word, weight in after.weights.items() if before.weights.get(word) != weight]:
        changes.append(f"weights changed: {' '.join(reweighed)}")
    return changes + [
        f"{name} changed" for name in ("language", "credits") if getattr(before, name) != getattr(after, name)
    ]


def _lists(bank: BankFile) -> dict[str, set[str]]:
    in_play = {target.word for target in bank.targets if not target.retired}
    return {"targets": in_play} | {name: set(getattr(bank, name)) for name in (*WORD_LISTS, "everyday")}
