"""What the engine's commands share: their word lists, tables and progress bars."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, cast

from django.core.management.base import CommandError, CommandParser
from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from solver.engine.lexicon import Lexicon, UnusableLists
from solver.management.word_files import read_words, usual_length
from solver.results.lexicons import lexicon_for
from wordbank.management.base import BankCommand, add_length_option, add_reading_options
from wordbank.snapshot import Bank
from wordbank.spelling import shown


class EngineCommand(BankCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except UnusableLists as fault:
            raise CommandError(str(fault)) from fault

    def chosen_bank(self, language: str, answers: Path | None, options: Mapping[str, Any]) -> Bank:
        """Files may have a length that no bank has, and need only the language."""
        return self.bank(language, None if answers else options["length"])

    def chosen_lexicon(
        self, bank: Bank, answers: Path | None, guesses: Path | None, options: Mapping[str, Any]
    ) -> Lexicon:
        """The lists that the options of `add_list_options` name."""
        if answers and guesses:
            reading = {name: options[name] for name in ("encoding", "skip_bad")}
            length = options["length"] or usual_length(answers, bank.spelling, options["encoding"])
            spelling = replace(bank.spelling, length=length)
            answer_list = read_words(answers, spelling, answers=True, **reading)
            guess_list = read_words(guesses, spelling, **reading)
            for message in dict.fromkeys([*answer_list.notes, *guess_list.notes]):
                self.note(message)
            lexicon = Lexicon(
                answer_list.words,
                guess_list.words,
                vowels=bank.vowels,
                starters=bank.starters,
                letter_frequencies=bank.letter_frequencies,
            )
        elif answers or guesses:
            raise CommandError("Give both --answers and --guesses. They may name the same file.")
        else:
            lexicon = lexicon_for(bank)
        if not lexicon.targets:
            raise CommandError(
                f"{answers} has no words." if answers else f"{bank.name} has no active targets."
            )
        return lexicon

    def show(self, renderable: RenderableType) -> None:
        Console(file=cast(IO[str], self.stdout), markup=False, highlight=False).print(renderable)

    @contextmanager
    def progress(self, description: str, total: int) -> Iterator[Callable[[], None]]:
        """A bar on standard error, at a terminal only. Call what it yields once per item."""
        console = Console(stderr=True)
        columns = (
            TextColumn(description, markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
        )
        with Progress(
            *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task(description, total=total)
            yield lambda: bar.advance(task)


def add_list_options(parser: CommandParser) -> None:
    lists = parser.add_argument_group(
        "word lists", "A language's bank, or two files in any format that load_wordbank reads."
    )
    lists.add_argument(
        "--language",
        default="en",
        metavar="CODE",
        help="default: en. With files, it still gives the vowels, starters and letter frequencies",
    )
    add_length_option(lists, "that of most words in --answers, else 5")
    lists.add_argument("--answers", type=Path, metavar="FILE", help="the words that can be the answer")
    lists.add_argument("--guesses", type=Path, metavar="FILE", help="the words allowed besides the answers")
    add_reading_options(lists)


def whole_number(lowest: int, highest: int = 1_000_000) -> Callable[[str], int]:
    """An option's type."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest):
            raise ArgumentTypeError(f"“{shown(text)}” is not a whole number from {lowest} to {highest:,}")
        return int(text)

    return parse
