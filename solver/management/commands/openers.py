from pathlib import Path
from typing import Any, Literal

from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.table import Table

from solver.engine.lexicon import Lexicon
from solver.engine.openers import RANKED, opener_shortlist, opener_total, rank_totals
from solver.engine.scores import SCORES, Score, Scored, rank_openers
from solver.management.base import EngineCommand, add_list_options, whole_number

COLUMNS = {
    "bits": ("Bits", ".4f"),
    "remaining": ("Expected left", ",.2f"),
    "positional": ("Positional score", ",.0f"),
    "letters": ("Letter score", ".4f"),
    "guesses": ("Mean guesses", ".4f"),
}


class Command(EngineCommand):
    help = "Rank first guesses."

    def add_arguments(self, parser: CommandParser) -> None:
        add_list_options(parser)
        parser.add_argument(
            "--by",
            choices=[*SCORES, "guesses"],
            default="bits",
            help=f"default: bits. guesses plays out the starters and the {RANKED} with the most bits",
        )
        parser.add_argument("--top", type=whole_number(1), default=10, metavar="N", help="default: 10")
        parser.add_argument(
            "--worst", action="store_true", help="worst first; for guesses, of the N with the fewest bits"
        )
        parser.add_argument(
            "--final-s",
            type=whole_number(0),
            metavar="N",
            help="for positional: the count of s in last place",
        )
        parser.add_argument("--hard", action="store_true", help="for guesses: play in hard mode")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON list")

    def handle(
        self,
        *args: Any,
        language: str,
        answers: Path | None,
        guesses: Path | None,
        by: Score | Literal["guesses"],
        top: int,
        worst: bool,
        final_s: int | None,
        hard: bool,
        as_json: bool,
        **options: Any,
    ) -> None:
        if final_s is not None and by != "positional":
            raise CommandError("--final-s goes only with --by positional.")
        lexicon = self.chosen_lexicon(self.chosen_bank(language, answers, options), answers, guesses, options)
        losses: dict[str, int] = {}
        if by == "guesses":
            ranking, losses = self._by_guesses(lexicon, top, worst=worst, hard=hard)
        else:
            with self.progress("Scoring", 1):
                ranking = rank_openers(lexicon, by, final_s=final_s)
        ranking = (ranking[::-1] if worst else ranking)[:top]
        if as_json:
            self.print_json([opener._asdict() for opener in ranking])
        else:
            self.show(_table(ranking, by, losses))

    def _by_guesses(
        self, lexicon: Lexicon, top: int, *, worst: bool, hard: bool
    ) -> tuple[list[Scored], dict[str, int]]:
        """The mean guesses of a shortlist, best first, and how many games each opener loses."""
        if worst:
            words = [word for word, _ in rank_openers(lexicon, "bits")[-top:]]
        else:
            words = opener_shortlist(lexicon, max(top, RANKED))
        totals = []
        with self.progress("Playing each opener", len(words)) as advance:
            for word in words:
                totals.append(opener_total(lexicon, word, hard=hard))
                advance()
        ranking = [
            Scored(word, total / len(lexicon.targets)) for word, total, _ in rank_totals(lexicon, totals)
        ]
        return ranking, {word: failed for word, _, failed in totals}


def _table(ranking: list[Scored], by: str, losses: dict[str, int]) -> Table:
    heading, style = COLUMNS[by]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("", justify="right")
    table.add_column("Opener")
    table.add_column(heading, justify="right")
    if losses:
        table.add_column("Over six", justify="right")
    for place, (word, score) in enumerate(ranking, start=1):
        table.add_row(str(place), word, format(score, style), *([str(losses[word])] if losses else []))
    return table
