"""The site under load: one web process, started here on loopback."""

import random
import statistics
from collections.abc import Iterator
from io import StringIO
from itertools import chain, islice

from django.core.management import call_command

from game.benchmarks.figures import Figure
from game.benchmarks.load import Call, answered, call, send
from game.benchmarks.serving import Server, serving
from game.languages import prefix_of
from solver.engine.rules import feedback
from wordbank.snapshot import Bank, banks

ROUNDS = 5
ROUND_REQUESTS = 4000
SOAK_REQUESTS = 100_000
SOAK_WARM_UP = 20_000
PLAYERS = 1000
GUESSES_A_GAME = 4
BUSIEST_HOUR_SHARE = 0.25


def figures() -> Iterator[Figure]:
    call_command("warm_cache", stdout=StringIO(), stderr=StringIO())
    rng = random.Random(1)
    with serving() as server:
        send(server.port, list(_mixed(rng, 2000)))
        yield _rate_against_echo(server, rng)
        yield _latency_beside_solver(server, rng)
        yield _players_per_core(server, rng)
        yield from _soak(server, rng)


def _rate_against_echo(server: Server, rng: random.Random) -> Figure:
    rates: dict[str, list[float]] = {"guess": [], "echo": []}
    for _ in range(ROUNDS):
        for route, measured in rates.items():
            run = answered(
                send(server.port, [guess_call(banks()["en"], rng, route) for _ in range(ROUND_REQUESTS)])
            )
            measured.append(ROUND_REQUESTS / run.seconds)
    guess, echo = statistics.median(rates["guess"]), statistics.median(rates["echo"])
    detail = f"{guess:,.0f} against {echo:,.0f} requests a second"
    return Figure("Guess rate against an echo view's", 100 * guess / echo, "%", at_least=70, detail=detail)


def _latency_beside_solver(server: Server, rng: random.Random) -> Figure:
    def slow_guess(solver_share: float) -> float:
        makers = rng.choices(
            [solver_call, guess_call], [solver_share, 1 - solver_share], k=ROUNDS * ROUND_REQUESTS
        )
        run = answered(send(server.port, [make(banks()["en"], rng) for make in makers]))
        return statistics.quantiles(run.latencies["guess"], n=100)[-1]

    alone, beside = slow_guess(0), slow_guess(0.2)
    detail = f"{1000 * beside:.1f} against {1000 * alone:.1f} ms"
    name = "99th percentile of guesses, a fifth of traffic on the solver"
    return Figure(name, beside / alone, "times", at_most=10, detail=detail)


def _players_per_core(server: Server, rng: random.Random) -> Figure:
    calls = list(chain.from_iterable(_daily_game(rng) for _ in range(PLAYERS)))
    before = server.cpu_seconds()
    answered(send(server.port, calls))
    each = (server.cpu_seconds() - before) / PLAYERS
    detail = f"{1000 * each:.0f} ms of CPU each; a quarter of them in the busiest hour"
    return Figure("Daily players on one core", 3600 / each / BUSIEST_HOUR_SHARE, "players", detail=detail)


def _soak(server: Server, rng: random.Random) -> Iterator[Figure]:
    early = send(server.port, list(_mixed(rng, SOAK_WARM_UP)))
    settled = server.memory()
    late = send(server.port, list(_mixed(rng, SOAK_REQUESTS - SOAK_WARM_UP)))
    final = server.memory()
    yield Figure(f"Errors in {SOAK_REQUESTS:,} mixed requests", early.errors + late.errors, "", at_most=0)
    detail = f"{final:.0f} against {settled:.0f} MiB"
    name = f"Memory after them, against after the first {SOAK_WARM_UP:,}"
    yield Figure(name, final / settled, "times", at_most=1.05, detail=detail)


def guess_call(bank: Bank, rng: random.Random, route: str = "guess", try_no: int = 1) -> Call:
    answer, guess = rng.sample(bank.active, 2)
    body = {"wordId": answer.word_id, "guess": guess.word, "tryNo": try_no}
    return call("guess", f"{prefix_of(bank.code)}api/{route}", body)


def solver_call(bank: Bank, rng: random.Random) -> Call:
    answer, *guesses = (target.word for target in rng.sample(bank.active, rng.randint(2, 4)))
    rows = [{"guess": guess, "result": feedback(guess, answer)} for guess in guesses]
    return call("solver", f"{prefix_of(bank.code)}api/solver", {"rows": rows})


def review_call(bank: Bank, rng: random.Random) -> Call:
    guesses = [target.word for target in rng.sample(bank.active, GUESSES_A_GAME)]
    return call("review", f"{prefix_of(bank.code)}api/review", {"answer": guesses[-1], "guesses": guesses})


def _daily_game(rng: random.Random) -> Iterator[Call]:
    """The page, the day, and a word check and a guess for each row. Static files are not counted."""
    bank = rng.choice(list(banks().values()))
    prefix = prefix_of(bank.code)
    yield call("page", prefix)
    yield call("daily", f"{prefix}api/daily")
    for try_no in (*range(1, GUESSES_A_GAME), 6):
        yield call("validate", f"{prefix}api/validate/{rng.choice(bank.active).word}")
        yield guess_call(bank, rng, try_no=try_no)


def _mixed(rng: random.Random, count: int) -> Iterator[Call]:
    def visits() -> Iterator[Call]:
        while True:
            bank = rng.choice(list(banks().values()))
            yield from _daily_game(rng)
            yield call("again", f"{prefix_of(bank.code)}api/play-again", {})
            yield call("opener", f"{prefix_of(bank.code)}api/openers/{rng.choice(bank.active).word}")
            yield review_call(bank, rng) if rng.random() < 0.1 else solver_call(bank, rng)

    return islice(visits(), count)
