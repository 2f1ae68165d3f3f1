"""The most that advice and reviews can cost, in time and in memory."""

import json
import statistics
from collections.abc import Callable, Iterator
from heapq import nlargest
from random import Random

from game.analysis.openers import RANKINGS
from game.benchmarks import boards
from game.benchmarks.figures import Figure
from game.benchmarks.harness import Client
from game.benchmarks.load import Call, answered, call, send
from game.benchmarks.serving import serving
from game.languages import prefix_of
from solver.results.lexicons import lexicon_for
from solver.results.store import POOLS
from wordbank.snapshot import Bank, banks

SEED = 1
FINALISTS = 3
VARIED_REQUESTS = 5000

# What is hunted, where, how many tries it gets, and its limit in ordinary guess requests.
HUNTS = [
    ("solver request", "solver", boards.awkward_board, 1000, 2500),
    ("review with an ordinary opener", "review", boards.ordinary_game, 40, 1000),
    ("review", "review", boards.awkward_game, 20, 5000),
]


def costliest() -> Iterator[Figure]:
    for bank in banks().values():
        client = boards.client_with_openers(bank)
        for name, route, make, tries, limit in HUNTS:
            rng = Random(SEED)
            seconds, body = _hunt(client, route, [make(bank, rng) for _ in range(tries)])
            unit = client.ordinary_guess_seconds()
            request = json.dumps(body, ensure_ascii=False)
            detail = f"{1000 * seconds:.0f} ms against {1000 * unit:.2f} ms, of {tries:,} tried: {request}"
            yield Figure(f"Costliest {name} ({bank.code})", seconds / unit, "requests", None, limit, detail)


def _hunt(client: Client, route: str, bodies: list[boards.Body]) -> tuple[float, boards.Body]:
    """The slowest few are timed again, so that a hiccup of the machine is not taken for a cost."""

    def seconds(body: boards.Body) -> float:
        return client.post(route, body).seconds

    finalists = nlargest(FINALISTS, bodies, key=seconds)
    timings = [(statistics.median(seconds(body) for _ in range(3)), body) for body in finalists]
    return max(timings, key=lambda timing: timing[0])


def memory() -> Iterator[Figure]:
    """A real web process with a cold cache, so that it also works out every table."""
    rng = Random(SEED)
    requests = [_varied_request(rng.choice(list(banks().values())), rng) for _ in range(VARIED_REQUESTS)]
    with serving() as server:
        answered(send(server.port, requests))
        name = f"Memory after {VARIED_REQUESTS:,} varied requests in {len(banks())} languages"
        yield Figure(name, server.memory(), "MiB", at_most=250)


def _varied_request(bank: Bank, rng: Random) -> Call:
    pool = rng.choice(POOLS)
    by = rng.choice(RANKINGS)
    word = rng.choice(lexicon_for(bank).guessable)
    requests: list[tuple[float, str, Callable[[Bank, Random], boards.Body] | None]] = [
        (60, "solver", boards.ordinary_board),
        (10, "solver", boards.awkward_board),
        (1, "review", boards.ordinary_game),
        (0.1, "review", boards.awkward_game),
        (15, "guess", _last_guess),
        (5, f"openers?by={by}&top=100&pool={'answers' if by == 'guesses' else pool}", None),
        (5, f"openers/{word}?pool={pool}", None),
        (4, f"letters?pool={pool}", None),
    ]
    [(_, route, make)] = rng.choices(requests, [weight for weight, _, _ in requests])
    return call(route, f"{prefix_of(bank.code)}api/{route}", make(bank, rng) if make else None)


def _last_guess(bank: Bank, rng: Random) -> boards.Body:
    answer, guess = rng.sample(bank.active, 2)
    return {"wordId": answer.word_id, "guess": guess.word, "tryNo": 6}
