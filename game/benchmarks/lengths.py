"""The memory of a web process that has served every shipped bank."""

from collections.abc import Iterator
from random import Random

from game.benchmarks import boards
from game.benchmarks.figures import Figure
from game.benchmarks.load import Call, answered, call, send
from game.benchmarks.server import guess_call, review_call
from game.benchmarks.serving import serving
from game.languages import prefix_of
from wordbank import snapshot
from wordbank.first_run import ensure_banks, shipped_files
from wordbank.snapshot import Bank

BOARDS = 10


def memory() -> Iterator[Figure]:
    """With a cold cache, so that it works out replays and opener tables itself."""
    ensure_banks(lambda message: None, shipped_files())
    banks, rng = snapshot.refresh(), Random(1)
    with serving() as server:
        for bank in banks.values():
            for request in _visit(bank, rng):
                answered(send(server.port, [request]))
        name, detail = (
            f"Memory after serving {len(banks)} banks",
            f"{server.peak_memory():.0f} MiB at its peak",
        )
        yield Figure(name, server.memory(), "MiB", at_most=350, detail=detail)


def _visit(bank: Bank, rng: Random) -> Iterator[Call]:
    prefix = prefix_of(bank.code)
    for path in ("", "how-it-works", "api/daily", "api/openers", f"api/openers/{bank.active[0].word}"):
        yield call("page", prefix + path)
    yield guess_call(bank, rng)
    yield guess_call(bank, rng, try_no=6)
    yield review_call(bank, rng)
    for _ in range(BOARDS):
        yield call("solver", f"{prefix}api/solver", boards.ordinary_board(bank, rng))
