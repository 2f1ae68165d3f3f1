"""The last guess of a game, cold and cached, and the cost of warming a bank, on the embedded cache."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean, median

from django.conf import settings

from game.benchmarks.figures import Figure
from game.benchmarks.harness import Client
from solver import results
from solver.results.store import ResultStore
from solver.warming.running import run
from solver.warming.steps import missing_steps
from wordbank.snapshot import Bank, BankTarget, banks

SAMPLE = 500
ROUNDS = 5


def figures() -> Iterator[Figure]:
    # A cold word also queues its job, as on a real site. With no server here, nothing runs it.
    settings.AUTO_WARM = True
    for bank in banks().values():
        sample = random.Random(1).sample(bank.active, SAMPLE)
        results.entropy_opener(bank)
        yield _last_guess(bank, sample, "uncached", at_most=25)
        yield _whole_bank(bank, results.store_for(bank), sample)
        yield _warm_up(bank)
        yield _last_guess(bank, sample, "cached", at_most=3)


def _last_guess(bank: Bank, sample: Sequence[BankTarget], state: str, at_most: int) -> Figure:
    """An ordinary guess goes before each last one, so that both see the same machine."""
    client, ordinary, last = Client(bank), [], []
    client.ordinary_guess_seconds()
    for target, other in zip(sample, [*sample[1:], sample[0]], strict=True):
        body = {"wordId": target.word_id, "tryNo": 3}
        ordinary += [client.post("guess", body | {"guess": other.word}).seconds for _ in range(5)]
        last.append(client.post("guess", body | {"guess": target.word}).seconds)
    return Figure(
        f"{bank.name}: last guess, {state} word",
        mean(last) / median(ordinary),
        "ordinary guesses",
        at_most=at_most,
        detail=f"mean of {len(last)}: {mean(last) * 1e3:.2f} ms; the unit: {median(ordinary) * 1e3:.2f} ms",
    )


def _whole_bank(bank: Bank, store: ResultStore, sample: Sequence[BankTarget]) -> Figure:
    """Both sides compute the four replays and store them."""
    opener, words, wholes = store.entropy_opener(), [], []
    for start in range(ROUNDS):
        words += [_cpu(partial(store.fill_word, target.word, opener)) for target in sample[start::ROUNDS]]
        wholes.append(_cpu(store.fill_replays))
    return Figure(
        f"{bank.name}: four solvers on every target",
        median(wholes) / mean(words),
        "cold words",
        at_most=80,
        detail=f"{median(wholes):.2f} s for {len(bank.active):,}; one alone: {mean(words) * 1e3:.2f} ms",
    )


def _warm_up(bank: Bank) -> Figure:
    seconds = _cpu(lambda: [run(job) for job in missing_steps(bank, ranking=False)])
    return Figure(f"{bank.name}: the rest of the warm-up", seconds, "s", detail="CPU time; no ranking")


def _cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started
