"""The jobs of a warm-up. The only record of progress is the cache: a job is done once its keys are."""

from itertools import chain

from solver.results import store_for
from solver.results.plan import STEPS, steps_for
from solver.results.store import ResultStore
from solver.warming.jobs import Job
from wordbank.snapshot import Bank


def all_steps(bank: Bank, *, ranking: bool, proof: bool = False) -> list[Job]:
    """In the order in which they should run. Of jobs that fill the same keys, only the first is listed."""
    store = store_for(bank)
    by_keys: dict[tuple[str, ...], Job] = {}
    for kind, step in steps_for(ranking=ranking, proof=proof).items():
        for arguments in step.parts(store):
            job = Job(kind, bank.code, store.lexicon.fingerprint, arguments)
            by_keys.setdefault(tuple(_keys(store, job)), job)
    return list(by_keys.values())


def missing_steps(bank: Bank, *, ranking: bool, proof: bool = False) -> list[Job]:
    store = store_for(bank)
    if not store.count([store.shortlists_key]):
        store.fill_shortlists()
    return _missing(store, all_steps(bank, ranking=ranking, proof=proof))


def ready_steps(missing: list[Job]) -> list[Job]:
    """Those that can start now. One that waits for others is queued by the last of them."""
    waiting = set(map(_following, missing))
    return [job for job in missing if job not in waiting]


def take_step(store: ResultStore, job: Job) -> list[Job]:
    """Do the job unless it is done, and return those that it has made ready."""
    step = STEPS[job.kind]
    if _missing(store, [job]):
        step.fill(store, *job.arguments)
    if (following := _following(job)) is None:
        return []
    # Each job writes before it reads, so of two that finish together at least one sees both.
    alike = [job._replace(arguments=arguments) for arguments in step.parts(store)]
    return [] if _missing(store, [each for each in alike if _following(each) == following]) else [following]


def undo_steps(bank: Bank, *, ranking: bool, proof: bool = False) -> None:
    store = store_for(bank)
    keys = [key for job in all_steps(bank, ranking=ranking, proof=proof) for key in _keys(store, job)]
    store.cache.delete([store.shortlists_key, *keys])


def _keys(store: ResultStore, job: Job) -> list[str]:
    return list(chain.from_iterable(STEPS[job.kind].keys(store, *job.arguments).values()))


def _missing(store: ResultStore, jobs: list[Job]) -> list[Job]:
    keys = {job: _keys(store, job) for job in jobs}
    absent = store.absent(list(chain.from_iterable(keys.values())))
    return [job for job in jobs if not absent.isdisjoint(keys[job])]


def _following(job: Job) -> Job | None:
    if (leads_to := STEPS[job.kind].leads_to) is None:
        return None
    kind, arguments = leads_to(*job.arguments)
    return job._replace(kind=kind, arguments=arguments)
