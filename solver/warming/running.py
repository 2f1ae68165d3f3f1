"""Doing a job. A Celery worker, the embedded worker and `warm_cache` all come through `run`."""

from contextlib import nullcontext

from solver.cache import patiently
from solver.results import fits_the_engine, store_for
from solver.results.sheets import SheetChoice, fill_sheet
from solver.results.store import MODES
from solver.warming import language_state, sheet_slots
from solver.warming.jobs import Job
from solver.warming.steps import missing_steps, ready_steps, take_step
from wordbank import snapshot
from wordbank.keys import is_main
from wordbank.snapshot import Bank


def run(job: Job) -> list[Job]:
    """Do the job, and return those that follow from it."""
    with patiently():
        sheet_slots.mark_working()
        with sheet_slots.freeing(job) if job.kind == "sheet" else nullcontext():
            return _do(job)


def _do(job: Job) -> list[Job]:
    if job.kind == "rewarm" and language_state.is_being_edited(job.code):
        return [job]
    bank = snapshot.refresh().get(job.code)
    if bank is None or not fits_the_engine(bank):
        return []
    if job.kind in ("bank", "rewarm"):
        language_state.keep_current_results(bank)
        return ready_steps(missing_steps(bank, ranking=language_state.is_ranking_wanted(bank)))
    store = store_for(bank)
    if job.fingerprint != store.lexicon.fingerprint:
        return []
    if job.kind == "word":
        return warm_word(bank, str(job.arguments[0]))
    if job.kind == "proof":
        language_state.keep_current_results(bank)
        return ready_steps(missing_steps(bank, ranking=False, proof=True))
    if job.kind == "sheet":
        fill_sheet(store, SheetChoice._make(job.arguments))
        return []
    return take_step(store, job)


def warm_word(bank: Bank, word: str) -> list[Job]:
    """Cache one word's replays. If the bank itself is cold, as after a flush, a warm-up follows."""
    store = store_for(bank)
    if not store.count([store.replays_key(word)]):
        store.fill_word(word, store.entropy_opener())
    best_openers = {hard: store.best_opener(hard) for hard in MODES}
    for hard, best in best_openers.items():
        if best:
            store.fill_optimal_word(word, hard, best)
    if all(best_openers.values()):
        return []
    if is_main(bank.code):
        language_state.want_first_ranking(bank)
    return [Job("rewarm", bank.code)]
