"""What Fivefold's commands share."""

import json
from argparse import ArgumentTypeError, _ActionsContainer
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from wordbank import snapshot
from wordbank.first_run import ensure_banks
from wordbank.refusal import Refusal
from wordbank.sheets.encodings import codec_named
from wordbank.sheets.faults import is_skippable
from wordbank.snapshot import Bank
from wordbank.spelling import shown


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

    def banks(self, code: str | None = None) -> list[Bank]:
        """The bank of that language, or every bank."""
        ensure_banks(self.note)
        banks = snapshot.refresh()
        if code is None:
            return list(banks.values())
        if code not in banks:
            raise CommandError(f"There is no language “{shown(code)}”; choose from {', '.join(banks)}.")
        return [banks[code]]

    def bank(self, code: str) -> Bank:
        return self.banks(code)[0]

    def note(self, message: str) -> None:
        """Say what is happening, on standard error so that it never mixes with a result."""
        self.stderr.write(message, style_func=str)

    def print_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))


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
