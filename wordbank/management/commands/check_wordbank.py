from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from wordbank.coverage import measure_coverage
from wordbank.fairness import breaches, doubts
from wordbank.management.base import BankCommand, add_length_option, add_reading_options
from wordbank.snapshot import Bank
from wordbank.transfer import export_bank


class Command(BankCommand):
    help = "List every unfair target, faulty hint and misspelled word. Fails if there is any."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", metavar="CODE", help="check one bank (default: all)")
        add_length_option(parser, "5 with --language, else all")
        parser.add_argument(
            "--coverage",
            metavar="FILE",
            type=Path,
            help="also count how many words of a word file the bank accepts; needs --language",
        )
        add_reading_options(parser, skipping=False)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["coverage"] and not options["language"]:
            raise CommandError("--coverage needs --language, to say which bank the list is for.")
        banks = self.banks(options["language"], options["length"])
        reports = {bank.code: _report(bank) for bank in banks}
        if options["coverage"]:
            coverage = measure_coverage(banks[0], options["coverage"], options["encoding"], self.note)
            reports[banks[0].code]["coverage"] = asdict(coverage)
        if options["json"]:
            self.print_json(reports)
        else:
            for code, report in reports.items():
                self._print(code, report)
        if found := sum(len(report["breaches"]) for report in reports.values()):
            raise CommandError(f"Found {found:,} {'breach' if found == 1 else 'breaches'}.")

    def _print(self, code: str, report: dict[str, Any]) -> None:
        for breach in report["breaches"]:
            self.stdout.write(f"{code}: {breach['message']}")
        for warning in report["warnings"]:
            self.stdout.write(f"{code}: warning: {warning['message']}")
        counts = ", ".join(
            f"{name} {report[name]:,}" for name in ("targets", "guessable", "plurals", "blocked")
        )
        self.stdout.write(f"{code}: {counts}, breaches {len(report['breaches']):,}")
        if coverage := report.get("coverage"):
            words, accepted, targets = coverage["words"], coverage["accepted"], coverage["targets"]
            self.stdout.write(
                f"{code}: listed {words:,}, accepted {accepted:,} ({_percent(accepted, words)}), "
                f"targets {targets:,} ({_percent(targets, words)})"
            )


def _report(bank: Bank) -> dict[str, Any]:
    bank_file = export_bank(bank.code)
    return {
        "targets": len(bank.active),
        "guessable": len(bank.guessable),
        "plurals": len(bank.plurals),
        "blocked": len(bank.blocked),
        "breaches": [asdict(breach) for breach in breaches(bank_file)],
        "warnings": [asdict(doubt) for doubt in doubts(bank_file)],
    }


def _percent(part: int, whole: int) -> str:
    """Rounded down, so that 100.0% means every word."""
    return f"{1000 * part // whole / 10}%"
