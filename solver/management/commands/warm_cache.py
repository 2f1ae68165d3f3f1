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
from solver.management.base import EngineCommand
from solver.results import coverage
from solver.warming import language_state
from solver.warming.jobs import Job
from solver.warming.running import run
from solver.warming.steps import STEPS, missing_steps, ready_steps, undo_steps
from wordbank import snapshot
from wordbank.snapshot import Bank

POLL_SECONDS = 0.5
PING_SECONDS = 2
# With no step finished for this long, `--wait` queues the rest again: a worker may have died holding one.
STALL_SECONDS = 20
# It gives up after this many stalls running at which no worker answers.
LONELY_STALLS = 3
# Away from a terminal, `--wait` reports this many times.
PROGRESS_LINES = 10
NO_WORKER = "no Celery worker answers. The jobs stay queued; start one with: celery -A config worker"


class Command(EngineCommand):
    help = (
        "Cache every target's difficulty and replays, optimal play in both modes, and the opener tables. "
        "With REDIS_URL the work is queued for Celery; otherwise it is done here."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", metavar="CODE", help="default: every language")
        parser.add_argument("--wait", action="store_true", help="show progress until the work is done")
        parser.add_argument("--force", action="store_true", help="compute again what is already cached")
        parser.add_argument("--openers", action="store_true", help="add the slow ranking by optimal total")
        parser.add_argument("--status", action="store_true", help="only report what is cached")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, language: str | None, status: bool, as_json: bool, **options: Any) -> None:
        if status and (others := [name for name in ("wait", "force", "openers") if options[name]]):
            raise CommandError(f"--status only reports, so it cannot go with --{others[0]}.")
        banks = self.banks(language)
        self.codes, self.ranking = [bank.code for bank in banks], options["openers"]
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

    def _warm(self, banks: Sequence[Bank], *, wait: bool, force: bool) -> bool:
        """False if the work is left in the queue."""
        for bank in banks:
            language_state.keep_current_results(bank)
            if self.ranking:
                language_state.want_ranking(bank)
            if force:
                undo_steps(bank, ranking=self.ranking)
        if not (missing := self._missing()):
            self.note("Everything is cached already.")
            return True
        if not settings.REDIS_URL:
            self._announce("Computing", missing)
            self._follow(self._do_here(missing), len(missing), lines=wait)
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
        shown = 0
        with self.progress("Warming", total) as advance:
            for left in steps_left:
                done = max(shown, total - left)
                for _ in range(shown, done):
                    advance()
                crossed = done * PROGRESS_LINES // total > shown * PROGRESS_LINES // total
                if lines and crossed and not self.stderr.isatty():
                    self.note(f"{done} of {total} steps done")
                shown = done

    def _current_banks(self) -> list[Bank]:
        banks = snapshot.refresh()
        return [banks[code] for code in self.codes]

    def _missing(self) -> list[Job]:
        steps = [job for bank in self._current_banks() for job in missing_steps(bank, ranking=self.ranking)]
        return sorted(steps, key=attrgetter("priority"))

    def _announce(self, verb: str, steps: Sequence[Job]) -> None:
        for code in self.codes:
            if counts := Counter(STEPS[job.kind].name for job in steps if job.code == code):
                self.note(f"{verb} for {code}: {', '.join(f'{name} ({n})' for name, n in counts.items())}")

    def _print_counts(self) -> None:
        counts = {bank.code: coverage(bank)["replays"] for bank in self._current_banks()}
        self.print_json({code: {"targets": n.total, "cached": n.cached} for code, n in counts.items()})

    def _show_coverage(self) -> None:
        columns = [coverage(bank) for bank in self._current_banks()]
        table = Table("Cached", box=box.SIMPLE_HEAD)
        for code in self.codes:
            table.add_column(code, justify="right")
        for kind in columns[0]:
            table.add_row(kind, *[f"{column[kind].cached:,} of {column[kind].total:,}" for column in columns])
        self.show(table)
