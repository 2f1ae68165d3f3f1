from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.table import Table

from solver.engine.replays import SOLVERS, replay_all
from solver.management.base import EngineCommand
from solver.results.lexicons import lexicon_for
from wordbank.management.base import add_length_option
from wordbank.snapshot import Bank


class Command(EngineCommand):
    help = f"Play {', '.join(SOLVERS)} on every active target, and fail if there is one that they all lose."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", metavar="CODE", help="default: every language")
        add_length_option(parser, "5 with --language, else all")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(self, *args: Any, language: str | None, as_json: bool, **options: Any) -> None:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, caption="Under each solver: the targets it loses.")
        table.add_column("Bank")
        for heading in ("Targets", *SOLVERS, "Unsolvable"):
            table.add_column(heading, justify="right")
        report, faults = {}, []
        for bank in self.banks(language, options["length"]):
            losses = self._losses(bank)
            unsolvable = sorted(set.intersection(*losses))
            report[bank.code] = {"targets": len(bank.active), "unsolvable": unsolvable}
            table.add_row(bank.code, *(f"{len(words):,}" for words in (bank.active, *losses, unsolvable)))
            faults += [f"{word} ({bank.code})" for word in unsolvable]
        if as_json:
            self.print_json(report)
        else:
            self.show(table)
        if faults:
            raise CommandError(f"No solver finds these targets in six guesses: {', '.join(faults)}.")

    def _losses(self, bank: Bank) -> list[set[str]]:
        """The targets that each of the four solvers loses."""
        losses = []
        with self.progress(f"Playing {bank.code}", len(SOLVERS)) as advance:
            for solver in SOLVERS:
                replays = replay_all(lexicon_for(bank), solver)
                losses.append({word for word, replay in replays.items() if not replay.solved})
                advance()
        return losses
