from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from wordbank.bankfile import parse_bank_file
from wordbank.first_run import ensure_banks, load_shipped_banks, migrate
from wordbank.management.base import BankCommand
from wordbank.transfer import merge_bank_file


class Command(BankCommand):
    help = "Merge bank files, all or nothing; with no file, the shipped banks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument("--language", metavar="CODE")
        parser.add_argument("--dry-run", action="store_true")

    def handle(
        self, *args: Any, files: list[Path], language: str | None, dry_run: bool, **options: Any
    ) -> None:
        if not files:
            migrate(self.note)
            load_shipped_banks(self.note, force=True, dry_run=dry_run)
            return
        ensure_banks(self.note)
        for path in files:
            outcome = merge_bank_file(parse_bank_file(path.read_text("utf-8-sig")), language, dry_run=dry_run)
            self.stdout.write(f"{path}: {len(outcome.changes)} changes")
