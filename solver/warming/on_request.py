"""Work that is done only when a person asks for it, whatever `AUTO_WARM` says: proofs and cheat sheets."""

from collections.abc import Callable
from typing import Literal

from solver.cache import Unavailable
from solver.engine.sheet import Sheet
from solver.results import store_for
from solver.results.sheets import SheetChoice, cached_sheet
from solver.warming import sheet_slots
from solver.warming.jobs import Job
from solver.warming.queueing import submit
from solver.warming.supervisor import supervisor
from wordbank.snapshot import Bank

Delay = Literal["working", "no_worker", "no_cache", "failed"]


def start_proof(bank: Bank) -> bool:
    """Queue what is missing of the warm-up and of the proof. False if the queue cannot be reached."""
    queued = submit([Job("proof", bank.code, store_for(bank).lexicon.fingerprint)])
    supervisor.asked = True
    return queued


def ask_for_sheet(
    bank: Bank, choice: SheetChoice, *, before_queueing: Callable[[], None] = lambda: None
) -> Sheet | Delay:
    """The sheet, or why it is not there yet. `before_queueing` may refuse new work by raising."""
    store = store_for(bank)
    if sheet := cached_sheet(store, choice):
        return sheet
    job = Job("sheet", bank.code, store.lexicon.fingerprint, tuple(choice))
    if sheet_slots.has_failed(job):
        return "failed"
    try:
        if sheet_slots.take(job):
            _queue_or_free(job, before_queueing)
    except Unavailable:
        return "no_cache"
    supervisor.asked = True
    return "working" if sheet_slots.is_moving(job) else "no_worker"


def _queue_or_free(job: Job, before_queueing: Callable[[], None]) -> None:
    try:
        before_queueing()
        if not submit([job]):
            raise Unavailable("The queue cannot be reached.")
    except Exception:
        sheet_slots.free(job)
        raise
