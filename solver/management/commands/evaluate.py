import os
import time
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.table import Table

from solver.engine.evaluation import Evaluation, evaluate
from solver.engine.lexicon import Lexicon
from solver.engine.proof import prove_opener
from solver.engine.strategies import STRATEGIES
from solver.management.base import EngineCommand, add_list_options
from solver.management.tally import Tally
from wordbank.spelling import shown

BAR_WIDTH = 40


class Command(EngineCommand):
    help = "Play one strategy against every answer, past six guesses if need be, and report how it did."

    def add_arguments(self, parser: CommandParser) -> None:
        add_list_options(parser)
        parser.add_argument("--strategy", required=True, choices=STRATEGIES)
        parser.add_argument("--opener", metavar="WORD", help="the first guess; default: the strategy's own")
        parser.add_argument("--hard", action="store_true", help="play in hard mode")
        parser.add_argument(
            "--exact", action="store_true", help="for optimal: rule out every other guess, to prove the total"
        )
        parser.add_argument(
            "--tree", type=Path, metavar="FILE", help="write each answer's guesses, a line each"
        )
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(
        self,
        *args: Any,
        language: str,
        answers: Path | None,
        guesses: Path | None,
        strategy: str,
        opener: str | None,
        hard: bool,
        exact: bool,
        tree: Path | None,
        as_json: bool,
        **options: Any,
    ) -> None:
        if exact and strategy != "optimal":
            raise CommandError("--exact goes only with --strategy optimal.")
        bank = self.chosen_bank(language, answers, options)
        lexicon = self.chosen_lexicon(bank, answers, guesses, options)
        if opener is not None and (opener := bank.spelling.normalise(opener)) not in lexicon:
            raise CommandError(f"The opener “{shown(opener)}” is not among the words that may be played.")
        if tree:
            _check_writable(tree, [path for path in (answers, guesses) if path])

        started = time.perf_counter()
        if exact and not opener:
            opener = self._prove_opener(lexicon, hard)
        with self.progress(f"Playing {strategy}", len(lexicon.targets)) as advance:
            result = evaluate(lexicon, strategy, opener=opener, hard=hard, exact=exact, on_game=advance)
        seconds = time.perf_counter() - started

        if tree:
            _write_tree(tree, result)
        if as_json:
            self.print_json(_document(result, seconds))
        else:
            self.show(_summary(f"{strategy}, hard mode" if hard else strategy, result, seconds))
            self.show(_histogram(result))

    def _prove_opener(self, lexicon: Lexicon, hard: bool) -> str:
        total = len(lexicon.guessable)
        with self.progress("Playing optimal from every opener", total) as advance:
            tally = Tally(total, advance, "openers examined", None if self.stderr.isatty() else self.note)
            return prove_opener(lexicon, hard=hard, on_openers=tally.add).word


def _check_writable(tree: Path, lists: list[Path]) -> None:
    """Find out before the work, which may be long, and without emptying a file that is there."""
    try:
        if tree.exists() and any(tree.samefile(path) for path in lists):
            raise CommandError(f"--tree would overwrite the word list {tree}.")
        if tree.is_dir() or not tree.parent.is_dir():
            raise CommandError(f"Cannot write {tree}: name a file in a folder that exists.")
        if not os.access(tree if tree.exists() else tree.parent, os.W_OK):
            raise CommandError(f"Cannot write {tree}: permission denied.")
    except OSError as fault:
        raise CommandError(f"Cannot write {tree}: {fault.strerror}.") from fault


def _write_tree(tree: Path, result: Evaluation) -> None:
    lines = [",".join(step.guess for step in game) + "\n" for _, game in sorted(result.games.items())]
    try:
        tree.write_text("".join(lines), encoding="utf-8")
    except OSError as fault:
        raise CommandError(f"Cannot write {tree}: {fault.strerror}.") from fault


def _document(result: Evaluation, seconds: float) -> dict[str, object]:
    return {
        "opener": result.opener,
        "answers": len(result.games),
        "total": result.total,
        "mean": result.mean,
        "distribution": result.distribution,
        "failed": result.failed,
        "proven": result.proven,
        "seconds": round(seconds, 3),
    }


def _summary(strategy: str, result: Evaluation, seconds: float) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_row("Strategy", strategy)
    table.add_row("Opener", result.opener)
    table.add_row("Answers", f"{len(result.games):,}")
    table.add_row("Total guesses", f"{result.total:,}")
    table.add_row("Mean", f"{result.mean:.4f}")
    table.add_row("Over six", f"{result.failed:,}")
    table.add_row("Proven optimal", "yes" if result.proven else "no")
    table.add_row("Time", f"{seconds:.2f} s")
    return table


def _histogram(result: Evaluation) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Guesses", justify="right")
    table.add_column("Answers", justify="right")
    table.add_column(no_wrap=True)
    most = max(result.distribution.values())
    for length, count in result.distribution.items():
        bar = "█" * round(BAR_WIDTH * count / most) or "▏" * bool(count)
        table.add_row(str(length), f"{count:,}", bar)
    return table
