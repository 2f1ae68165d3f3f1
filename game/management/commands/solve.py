from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from game.analysis.advice import MAX_AVOIDED, solve
from game.analysis.advice_reply import BestGuess, SolverReply
from game.analysis.pools import AdvicePool
from game.feedback import read_feedback
from solver.engine.conflicts import MAX_ROWS
from solver.engine.rules import GREEN, GREY, WORD_LENGTH, YELLOW, Row
from solver.management.base import EngineCommand
from wordbank.management.base import add_length_option
from wordbank.snapshot import Bank
from wordbank.spelling import Spelling, shown

TILES = {GREEN: "bold black on green", YELLOW: "bold black on yellow", GREY: "bold white on bright_black"}
WORDS_SHOWN = 40


class Command(EngineCommand):
    help = "Show the words that fit a game's rows, and what to play next. With no rows, suggest an opener."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "rows",
            nargs="*",
            metavar="GUESS:RESULT",
            help="a guess and its colours, such as crane:xygxx (g right place, y elsewhere, x absent)",
        )
        parser.add_argument("--language", default="en", metavar="CODE", help="the bank to use (default: en)")
        add_length_option(parser)
        pools = parser.add_mutually_exclusive_group()
        pools.add_argument("--all", action="store_true", help="count every guessable word as an answer")
        pools.add_argument(
            "--weighted", action="store_true", help="the same, each as likely as people are to set it"
        )
        parser.add_argument("--everyday", action="store_true", help="probe only with words that people know")
        parser.add_argument(
            "--avoid", action="append", metavar="WORD", help="neither suggest nor count it; may be repeated"
        )
        parser.add_argument("--hard", action="store_true", help="suggest only what hard mode allows")
        parser.add_argument("--json", action="store_true", help="print the reply of /api/solver")

    def handle(self, *args: Any, **options: Any) -> None:
        if len(options["rows"]) > MAX_ROWS:
            raise CommandError(f"Give at most {MAX_ROWS} rows, not {len(options['rows'])}.")
        bank = self.bank(options["language"], options["length"])
        rows = [_read_row(bank, typed) for typed in options["rows"]]
        avoid = [_read_word(bank, typed) for typed in options["avoid"] or ()]
        if len(avoid) > MAX_AVOIDED:
            raise CommandError(f"Give --avoid at most {MAX_AVOIDED} times, not {len(avoid)}.")
        pool: AdvicePool = "weighted" if options["weighted"] else "all" if options["all"] else "answers"
        reply = solve(bank, rows, pool=pool, hard=options["hard"], everyday=options["everyday"], avoid=avoid)
        if options["json"]:
            self.print_json(reply)
        else:
            self.show(Group(*_report(bank.spelling, rows, reply)))


def _read_word(bank: Bank, typed: str) -> str:
    word = bank.spelling.normalise(typed)
    if fault := bank.spelling.fault(word):
        lengths = " For another length, give --length." if len(word) != bank.length else ""
        raise CommandError(f"{fault} The language is {bank.language}; --language chooses another.{lengths}")
    return word


def _read_row(bank: Bank, typed: str) -> Row:
    guess, colon, result = typed.partition(":")
    if not colon:
        raise CommandError(f"“{shown(typed)}” is not GUESS:RESULT, such as crane:xygxx.")
    guess = _read_word(bank, guess)
    if (colours := read_feedback(result, bank.length)) is None:
        count = "five" if bank.length == WORD_LENGTH else bank.length
        raise CommandError(
            f"“{shown(result)}” is not {count} of g (right place), y (elsewhere) and x (absent)."
        )
    return Row(guess, colours)


def _report(spelling: Spelling, rows: Sequence[Row], reply: SolverReply) -> Iterator[RenderableType]:
    for row in rows:
        tiles = [
            (f" {letter} ", TILES[colour])
            for letter, colour in zip(spelling.display(row.guess), row.feedback, strict=True)
        ]
        yield Text.assemble(*tiles, f"  {row.feedback}")
    if rows:
        yield ""
    if "conflict" in reply:
        yield Text(reply["conflict"]["message"], style="bold")
    elif reply["solved"]:
        yield Text(f"Solved: {spelling.display(reply['candidates'][0])}.", style="bold")
    else:
        if not reply["guessesLeft"]:
            yield "Six rows are used, so a standard game is over.\n"
        if reply["fellBack"]:
            yield "No likely answer fits, so every valid word is counted.\n"
        facts = Table.grid(padding=(0, 2))
        facts.add_column(style="bold", no_wrap=True)
        for label, fact in _facts(spelling, reply):
            facts.add_row(label, fact)
        yield facts
        if reply["withheld"] and rows:
            yield "\nAn offensive word fits too. It is withheld, and not counted."


def _facts(spelling: Spelling, reply: SolverReply) -> Iterator[tuple[str, str]]:
    pool = "likely answers" if reply["pool"] == "answers" else "valid words"
    if reply["best"]:
        yield "Best guess", _describe_best(spelling, reply["best"], pool)
    words = list(map(spelling.written, reply["candidates"]))
    if "chances" in reply:
        words = [f"{word}:{_percent(chance)}" for word, chance in zip(words, reply["chances"], strict=True)]
    yield f"{pool.capitalize()} ({reply['count']:,})", _some_of(words, reply["count"])
    if reply["others"]:
        yield (
            f"Other words ({reply['otherCount']:,})",
            _some_of(list(map(spelling.written, reply["others"])), reply["otherCount"]),
        )
    if reply["suggestions"]:
        line = "{word}  {bits:.2f} bits, {expectedLeft:.1f} words left on average"
        yield "Most informative", "\n".join(map(line.format_map, reply["suggestions"]))
        if reply["bestLetters"]:
            yield "Letters to try", "  ".join(map("{letter}:{share:.0%}".format_map, reply["bestLetters"]))


def _describe_best(spelling: Spelling, best: BestGuess, pool: str) -> str:
    lines = [
        spelling.display(best["word"]) + ("" if best["isCandidate"] else f" (a probe: not among the {pool})")
    ]
    if best["expectedGuesses"] is None:
        lines.append("The guess with the most bits; there are too many words to search.")
    else:
        standing = f"Proven best for the {pool}" if best["proven"] else "Best found"
        lines.append(f"{standing}: {best['expectedGuesses']:.2f} guesses from here on average.")
        if not best["guaranteed"]:
            lines.append("A win in the guesses left is not certain.")
    return "\n".join(lines)


def _percent(chance: float) -> str:
    return "<1%" if chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _some_of(words: Sequence[str], count: int) -> str:
    listed = words[:WORDS_SHOWN]
    return " ".join(listed) + (f" and {count - len(listed):,} more" if count > len(listed) else "")
