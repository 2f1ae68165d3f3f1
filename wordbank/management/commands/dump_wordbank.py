from typing import Any

from django.core.management.base import CommandParser

from wordbank.bankfile import render_bank_file
from wordbank.management.base import BankCommand, add_length_option
from wordbank.transfer import export_bank


class Command(BankCommand):
    help = "Print a bank's file, with all its curation."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", required=True, metavar="CODE")
        add_length_option(parser)

    def handle(self, *args: Any, language: str, length: int | None, **options: Any) -> None:
        self.stdout.write(render_bank_file(export_bank(self.bank(language, length).code)))
