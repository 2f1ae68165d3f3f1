from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from wordbank.building.refresh import SOURCES, refresh_bank_file
from wordbank.building.sources import LENGTH_NAMES
from wordbank.fairness import breaches
from wordbank.keys import bank_key
from wordbank.management.base import BankCommand
from wordbank.spelling import WORD_LENGTH


class Command(BankCommand):
    help = (
        "For maintainers: refresh a shipped bank file from its open sources and its decision files. "
        "Ids and hints are kept, and the database is not touched."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", required=True, choices=list(SOURCES), help="the bank's language")
        parser.add_argument(
            "--length",
            type=int,
            choices=list(LENGTH_NAMES),
            default=WORD_LENGTH,
            help="letters in a word; default: 5",
        )
        parser.add_argument("--dry-run", action="store_true", help="list the changes and write nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        code, length, dry_run = options["language"], options["length"], options["dry_run"]
        self.note("Reading the sources")
        bank, changes = refresh_bank_file(settings.SHIPPED_BANKS_DIR, code, length, dry_run=dry_run)
        for change in changes:
            self.stdout.write(change)
        for breach in breaches(bank):
            self.stdout.write(f"To fix: {breach.message}")
        outcome = "is up to date" if not changes else "would change" if dry_run else "was rewritten"
        self.stdout.write(f"word-bank-{bank_key(code, length)}.json {outcome}.")
