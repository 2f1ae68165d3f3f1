"""What Fivefold's commands share."""

import json
from argparse import ArgumentTypeError, _ActionsContainer
from collections.abc import Collection
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from wordbank import snapshot
from wordbank.first_run import ensure_banks, shipped_files, wanted_keys
from wordbank.keys import bank_key, split_key
from wordbank.refusal import Refusal
from wordbank.sheets.encodings import codec_named
from wordbank.sheets.faults import is_skippable
from wordbank.snapshot import Bank
from wordbank.spelling import LENGTHS, shown


class BankCommand(BaseCommand):
    """Sets up an empty data folder on first use of a bank, and turns a `Refusal` into a clean exit."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
        *("--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # Bad input gets one line; the usage is for --help.
        parser.print_usage = lambda file=None: None  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            skippable = is_skippable(refusal) and "skip_bad" in options
            advice = ["To use the good rows and pass over these, add --skip-bad."] if skippable else []
            raise CommandError("\n".join([*refusal.reasons, *advice])) from refusal

    def banks(self, code: str | None = None, length: int | None = None) -> list[Bank]:
        """With a language, one bank: of five letters by default. Else all, or all of that length."""
        ensure_banks(self.note, shipped_keys(code, length))
        banks = snapshot.refresh()
        known = sorted({*banks, *wanted_keys()})
        return [banks[key] for key in chosen_keys(known, code, length) if key in banks]

    def bank(self, code: str, length: int | None = None) -> Bank:
        return self.banks(code, length)[0]

    def note(self, message: str) -> None:
        """Say what is happening, on standard error so that it never mixes with a result."""
        self.stderr.write(message, style_func=str)

    def print_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))


def shipped_keys(code: str | None, length: int | None) -> list[str]:
    """The shipped banks that `--language` and `--length` call for."""
    if code is None and length is None:
        return wanted_keys()
    return [key for key in shipped_files() if key == bank_key(code or split_key(key)[0], length)]


def chosen_keys(keys: Collection[str], code: str | None, length: int | None) -> list[str]:
    """Those that `--language` and `--length` choose."""
    if code is None:
        chosen = [key for key in keys if length in (None, split_key(key)[1])]
        if length and not chosen:
            raise CommandError(f"No language has a bank of {length} letters.")
        return chosen
    if (key := bank_key(code, length)) in keys:
        return [key]
    if lengths := sorted(held for language, held in map(split_key, keys) if language == code):
        raise CommandError(
            f"“{code}” has no bank of {split_key(key)[1]} letters; "
            f"choose a --length from {', '.join(map(str, lengths))}."
        )
    codes = dict.fromkeys(split_key(key)[0] for key in keys)
    raise CommandError(f"There is no language “{shown(code)}”; choose from {', '.join(codes)}.")


def add_length_option(parser: _ActionsContainer, default: str = "5") -> None:
    """`default` is for the help. Without the flag the option is None."""
    parser.add_argument(
        "--length", type=int, choices=LENGTHS, metavar="N", help=f"letters in a word; default: {default}"
    )


def add_reading_options(parser: _ActionsContainer, *, skipping: bool = True) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of text files, such as windows-1251; default: detected",
    )
    if skipping:
        parser.add_argument("--skip-bad", action="store_true", help="use the good rows, and sum up the rest")


def _encoding(name: str) -> str:
    try:
        return codec_named(name)
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from refusal
