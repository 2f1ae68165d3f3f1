import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import CommandError, CommandParser
from django.db import transaction
from rich.console import Console
from rich.status import Status
from rich.text import Text

from wordbank.bankfile import BankFile
from wordbank.editing import Outcome
from wordbank.first_run import ensure_banks, load_shipped_banks, migrate, shipped_files
from wordbank.history import describe, summarise
from wordbank.keys import bank_key, is_main, named_length, split_key
from wordbank.management.base import BankCommand, add_length_option, add_reading_options, shipped_keys
from wordbank.refusal import Refusal
from wordbank.sheets.faults import BadRows, is_skippable
from wordbank.sheets.loading import held_back, load
from wordbank.sheets.reader import read_file
from wordbank.sheets.row_edits import Role
from wordbank.sheets.sheet import MAX_BYTES, Sheet
from wordbank.spelling import shown
from wordbank.transfer import key_of

LISTED_CHANGES = 50


class Command(BankCommand):
    help = "Merge bank files, tables or plain lists, all or nothing; with no file, the shipped banks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument(
            "--language", metavar="CODE", help="default: what the file says, or its letters show"
        )
        add_length_option(parser, "what a bank file or an export says, else 5")
        parser.add_argument(
            "--as",
            dest="role",
            choices=get_args(Role),
            help="what a table or list holds; default: targets in rows with a hint, otherwise guesses",
        )
        add_reading_options(parser)
        parser.add_argument(
            "--overwrite",
            action="store_true",
            help="apply an export's edited cells even where the bank has changed them since",
        )
        parser.add_argument("--dry-run", action="store_true", help="list every change, and make none")

    def handle(
        self,
        *args: Any,
        files: list[Path],
        language: str | None,
        role: Role | None,
        dry_run: bool,
        **options: Any,
    ) -> None:
        if files:
            self._load_files(files, language, role, options, dry_run=dry_run)
        elif role:
            raise CommandError("--as needs a file.")
        elif options["encoding"] or options["skip_bad"] or options["overwrite"]:
            raise CommandError("--encoding, --skip-bad and --overwrite need a file.")
        else:
            self._load_shipped(language, options["length"], dry_run=dry_run)
        if dry_run:
            self.stdout.write("This was a dry run: nothing has changed.")

    def _load_shipped(self, code: str | None, length: int | None, *, dry_run: bool) -> None:
        if code and code not in (codes := list(filter(is_main, shipped_files()))):
            raise CommandError(f"No bank is shipped for “{shown(code)}”; choose from {', '.join(codes)}.")
        if not (keys := shipped_keys(code, length)) and length:
            raise CommandError(f"No bank of {length} letters is shipped.")
        migrate(self.note)
        self._report("Shipped bank", load_shipped_banks(self.note, keys, force=True, dry_run=dry_run))

    def _load_files(
        self,
        paths: list[Path],
        code: str | None,
        role: Role | None,
        options: Mapping[str, Any],
        *,
        dry_run: bool,
    ) -> None:
        skip_bad, overwrite = options["skip_bad"], options["overwrite"] or ()
        refusals: dict[Path, Refusal] = {}
        files: dict[Path, BankFile | Sheet] = {}
        restored: dict[Path, str] = {}
        for path in paths:
            with _noting(path, refusals), _working(f"Reading {path}"):
                files[path] = read = read_file(
                    path.name,
                    _content(path),
                    options["encoding"],
                    skip_bad=skip_bad,
                    length=options["length"] or named_length(code or ""),
                )
                if isinstance(read, BankFile) and read.curated is not None:
                    restored[path] = key_of(read, code)
        for path, read in files.items():
            for note in read.notes[:LISTED_CHANGES]:
                self.note(f"{path}: {note}")
        if not files:
            raise _joined(refusals)
        # A dump must find its language absent to keep its ids, and so must the next command's dump.
        if restored.keys() == files.keys():
            migrate(self.note)
        else:
            needed = {key for read in files.values() for key in _shipped_for(read, code)}
            ensure_banks(self.note, needed, apart_from=restored.values())
        outcomes = {}
        with transaction.atomic():
            for path in sorted(files, key=lambda path: path not in restored):
                with _noting(path, refusals), _working(f"Merging {path}"):
                    outcomes[path] = load(
                        path.name, files[path], code, role, skip_bad=skip_bad, overwrite=overwrite
                    )
            if refusals:
                raise _joined(refusals)
            transaction.set_rollback(dry_run)
        for path, outcome in outcomes.items():
            self._report(str(path), outcome, listed=sys.maxsize if dry_run else LISTED_CHANGES)

    def _report(self, source: str, outcomes: Mapping[str, Outcome], listed: int = LISTED_CHANGES) -> None:
        for code, outcome in outcomes.items():
            counts = ", ".join(
                f"{label.lower()}: {count}" for label, count in summarise(outcome.changes).items()
            )
            conflicts = f"conflicts: {len(outcome.conflicts)}" if outcome.conflicts else ""
            told = ", ".join(filter(None, [counts, conflicts]))
            self.stdout.write(f"{source} ({code}): {told or 'nothing to change'}")
            if len(outcome.changes) <= listed:
                for change in outcome.changes:
                    self.stdout.write(f"  {change.word or code}: {describe(change)}")
            for warning in outcome.warnings:
                self.stdout.write(f"  Warning: {warning}")
            for conflict in outcome.conflicts:
                self.stdout.write(
                    f"  Conflict: {conflict.edit.where}: {conflict} Not applied: {held_back(conflict)}."
                )
            if outcome.conflicts:
                self.stdout.write("  To apply the file's cells after all, load it again with --overwrite.")


def _shipped_for(read: BankFile | Sheet, code: str | None) -> list[str]:
    """The shipped banks that the file may be meant for, which must be there before it is merged."""
    if isinstance(read, BankFile):
        return [bank_key(str(read.language.get("code", code)), read.length)]
    stated = {row.texts.get("language", "").lower() for row in read.rows}
    language, length = split_key(code or "")
    return [*stated, *shipped_keys(language or None, read.length or length)]


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as fault:
        raise Refusal(f"{fault.strerror}.") from fault


@contextmanager
def _noting(path: Path, refusals: dict[Path, Refusal]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusals[path] = refusal


def _joined(refusals: Mapping[Path, Refusal]) -> Refusal:
    reasons = [f"{path}: {reason}" for path, refusal in refusals.items() for reason in refusal.reasons]
    return BadRows(*reasons, rows=reasons, skippable=all(map(is_skippable, refusals.values())))


def _working(message: str) -> Status:
    """A spinner, at a terminal only."""
    return Console(stderr=True, quiet=not sys.stderr.isatty()).status(Text(message))
