import time
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from rich import box
from rich.table import Table

from solver.cache import Unavailable, patiently, shared_cache
from solver.engine.rules import WORD_LENGTH
from solver.management.base import EngineCommand
from solver.management.tally import Tally
from solver.results import coverage, proof_progress, store_for
from solver.results.plan import STEPS
from solver.warming import language_state
from solver.warming.jobs import Job
from solver.warming.running import run
from solver.warming.steps import missing_steps, ready_steps, undo_steps
from wordbank import snapshot
from wordbank.management.base import add_length_option
from wordbank.snapshot import Bank

POLL_SECONDS = 0.5
PING_SECONDS = 2
# With no step finished for this long, `--wait` queues the rest again: a worker may have died holding one.
STALL_SECONDS = 20
# It gives up after this many stalls running at which no worker answers.
LONELY_STALLS = 3
NO_WORKER = "no Celery worker answers. The jobs stay queued; start one with: celery -A config worker"

WORK_IS_KEPT = "What is finished is kept. Run the command again, without --force, to go on."
WORKERS_GO_ON = "The workers go on with what is queued. See how far they are with --status."


class Command(EngineCommand):
    help = (
        "Cache every target's difficulty and replays, optimal play in both modes, and the opener tables. "
        "With REDIS_URL the work is queued for Celery; otherwise it is done here."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", metavar="CODE", help="default: every language")
        add_length_option(parser, "5 with --language or --prove, else all")
        parser.add_argument("--wait", action="store_true", help="show progress until the work is done")
        parser.add_argument("--force", action="store_true", help="compute again what is already cached")
        parser.add_argument("--openers", action="store_true", help="add the slow ranking by optimal total")
        parser.add_argument(
            "--prove", action="store_true", help="add the proof of the best opener over every word (minutes)"
        )
        parser.add_argument("--status", action="store_true", help="only report what is cached")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, language: str | None, status: bool, as_json: bool, **options: Any) -> None:
        if status and (others := [name for name in ("wait", "force", "openers", "prove") if options[name]]):
            raise CommandError(f"--status only reports, so it cannot go with --{others[0]}.")
        banks = self.banks(language, options["length"] or (WORD_LENGTH if options["prove"] else None))
        self.codes, self.ranking = [bank.code for bank in banks], options["openers"]
        # A proof is of the words as they are now: an edit ends it, and does not start another.
        self.proving = {bank.code: _fingerprint(bank) for bank in banks if options["prove"]}
        try:
            # Before turning patient, so that a frozen Redis is reported at once.
            shared_cache().backend.ping()
            with patiently():
                finished = status or self._warm(banks, wait=options["wait"], force=options["force"])
                if as_json:
                    self._print_counts()
                elif finished:
                    self._show_coverage()
        except Unavailable as fault:
            raise CommandError(str(fault)) from fault
        except KeyboardInterrupt:
            if not status:
                self.note(WORKERS_GO_ON if settings.REDIS_URL else WORK_IS_KEPT)
            raise
        if edited := self.proving.keys() - {
            bank.code for bank in self._current_banks() if self._proves(bank)
        }:
            raise CommandError(
                f"The words of {', '.join(sorted(edited))} were edited, which ended the proof. "
                "Run the command again to prove the new words."
            )

    def _warm(self, banks: Sequence[Bank], *, wait: bool, force: bool) -> bool:
        """False if the work is left in the queue."""
        for bank in banks:
            language_state.keep_current_results(bank)
            if self.ranking:
                language_state.want_ranking(bank)
            if force:
                undo_steps(bank, ranking=self.ranking, proof=self._proves(bank))
        if not (missing := self._missing()):
            self.note("Everything is cached already.")
            return True
        if not settings.REDIS_URL:
            self._announce("Computing", missing)
            self._follow(self._do_here(missing), len(missing), lines=wait or bool(self.proving))
            return True

        from solver.warming import celery_queue

        # A claim may be a dead worker's, and a step that is queued twice is still done once.
        celery_queue.submit(ready_steps(missing), even_if_claimed=True)
        self._announce("Queued", missing)
        if not celery_queue.a_worker_answers(PING_SECONDS):
            self.note(f"Warning: {NO_WORKER}")
        if wait:
            self._follow(self._watch_workers(missing), len(missing), lines=True)
        return wait

    def _do_here(self, missing: list[Job]) -> Iterator[int]:
        """Yields the number of steps left. An edit meanwhile means another round."""
        while missing:
            for done, job in enumerate(missing, start=1):
                run(job)
                yield len(missing) - done
            missing = self._missing()

    def _watch_workers(self, missing: list[Job]) -> Iterator[int]:
        """Yields the number of steps left."""
        from solver.warming import celery_queue

        moved_at, lonely_stalls = time.monotonic(), 0
        while missing:
            time.sleep(POLL_SECONDS)
            before, missing = missing, self._missing()
            # After an edit or a flush, there are steps that nobody has queued.
            celery_queue.submit([job for job in ready_steps(missing) if job not in before])
            if missing != before:
                moved_at, lonely_stalls = time.monotonic(), 0
            elif time.monotonic() > moved_at + STALL_SECONDS:
                moved_at = time.monotonic()
                if celery_queue.a_worker_answers(PING_SECONDS):
                    celery_queue.submit(ready_steps(missing), even_if_claimed=True)
                elif (lonely_stalls := lonely_stalls + 1) == LONELY_STALLS:
                    raise CommandError(f"Gave up waiting: {NO_WORKER}")
            yield len(missing)

    def _follow(self, steps_left: Iterator[int], total: int, *, lines: bool) -> None:
        say = self.note if lines and not self.stderr.isatty() else None
        with self.progress("Proving" if self.proving else "Warming", total) as advance:
            tally = Tally(total, advance, "steps done", say)
            for left in steps_left:
                tally.add(max(0, total - left - tally.done))

    def _current_banks(self) -> list[Bank]:
        banks = snapshot.refresh()
        return [banks[code] for code in self.codes]

    def _proves(self, bank: Bank) -> bool:
        return self.proving.get(bank.code) == _fingerprint(bank)

    def _missing(self) -> list[Job]:
        steps = [
            job
            for bank in self._current_banks()
            for job in missing_steps(bank, ranking=self.ranking, proof=self._proves(bank))
        ]
        return sorted(steps, key=attrgetter("priority"))

    def _announce(self, verb: str, steps: Sequence[Job]) -> None:
        for code in self.codes:
            if counts := Counter(STEPS[job.kind].name for job in steps if job.code == code):
                self.note(f"{verb} for {code}: {', '.join(f'{name} ({n})' for name, n in counts.items())}")

    def _print_counts(self) -> None:
        self.print_json({bank.code: _counts(bank) for bank in self._current_banks()})

    def _show_coverage(self) -> None:
        banks = self._current_banks()
        # Apart by length, since a terminal has no room for every bank side by side.
        for length in sorted({bank.length for bank in banks}):
            self.show(_coverage_table([bank for bank in banks if bank.length == length]))


def _coverage_table(banks: Sequence[Bank]) -> Table:
    columns = [coverage(bank) for bank in banks]
    table = Table("Cached", box=box.SIMPLE_HEAD)
    for bank in banks:
        table.add_column(bank.code, justify="right")
    for kind in columns[0]:
        table.add_row(kind, *[f"{column[kind].cached:,} of {column[kind].total:,}" for column in columns])
    table.add_row("proof", *map(_proof_state, banks))
    return table


def _fingerprint(bank: Bank) -> str:
    return store_for(bank).lexicon.fingerprint


def _counts(bank: Bank) -> dict[str, object]:
    replays = coverage(bank)["replays"]
    counts: dict[str, object] = {"targets": replays.total, "cached": replays.cached}
    if proven := store_for(bank).proven_opener():
        counts["proven"] = {"opener": proven.word, "total": proven.total}
    return counts


def _proof_state(bank: Bank) -> str:
    examined, openers, proven = proof_progress(bank)
    if proven:
        return f"{proven.word}, total {proven.total:,}"
    return f"{examined:,} of {openers:,}" if examined else "none"
