"""Whole games played by following the solver's suggestions through the API."""

import statistics
import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.benchmarks.boards import client_with_openers, row_of
from game.benchmarks.figures import Figure
from game.benchmarks.harness import Client
from solver.benchmarks.classic import INSTALL_DODDLE, classic_lists
from solver.engine.evaluation import evaluate
from solver.engine.rules import MAX_GUESSES, WIN, feedback
from solver.results.lexicons import lexicon_for
from solver.results.store import MODES
from wordbank.snapshot import banks

WEIGHTED = {"pool": "weighted", "everyday": True}
# By hard mode: the least share won within six, and the highest mean, of weighted, everyday advice.
CLASSIC_TARGETS = {False: (100, 3.51), True: (99.5, 3.60)}
MOST_BLOCKED = 5


class Games(NamedTuple):
    opener: str
    lengths: dict[str, int]  # by answer; a loss is seven
    seconds: list[float]  # one for each request of each game

    @property
    def lost(self) -> list[str]:
        return sorted(answer for answer, length in self.lengths.items() if length > MAX_GUESSES)

    @property
    def wins(self) -> int:
        return len(self.lengths) - len(self.lost)

    @property
    def mean(self) -> float:
        return statistics.fmean(self.lengths.values())


def figures() -> Iterator[Figure]:
    for bank in banks().values():
        client = client_with_openers(bank)
        for hard, mode in MODES.items():
            yield from _own_targets(client, f"{bank.code}, {mode}", hard)
            label = f"{bank.code}, {mode}, weighted"
            games = follow_suggestions(client, lexicon_for(bank).targets, hard=hard, **WEIGHTED)
            yield from _outcome(client, label, games)
    english, answers = banks()["en"], (classic_lists() or sys.exit(INSTALL_DODDLE)).answers
    blocked = sorted(english.blocked.intersection(answers))
    yield Figure(
        "Classic answers blocked", len(blocked), "words", at_most=MOST_BLOCKED, detail=" ".join(blocked)
    )
    client, playable = Client(english), [answer for answer in answers if answer not in blocked]
    for hard, mode in MODES.items():
        games = follow_suggestions(client, playable, hard=hard, **WEIGHTED)
        yield from _outcome(client, f"classic answers, {mode}, weighted", games, *CLASSIC_TARGETS[hard])


def follow_suggestions(client: Client, answers: Sequence[str], *, hard: bool, **options: object) -> Games:
    """The server remembers only the empty board, so each is asked once and counted for all its games."""
    options |= {"hardMode": hard}
    opener = client.post("solver", {"rows": [], **options}).data["suggestedGuess"]
    games = Games(opener, dict.fromkeys(answers, MAX_GUESSES + 1), [])
    boards: list[tuple[list[Any], Sequence[str]]] = [([], answers)]
    while boards:
        rows, playing = boards.pop()
        reply = client.post("solver", {"rows": rows, **options})
        games.seconds.extend([reply.seconds] * len(playing))
        if not (guess := reply.data["suggestedGuess"]):
            continue
        groups: dict[str, list[str]] = {}
        for answer in playing:
            groups.setdefault(feedback(guess, answer), []).append(answer)
        if groups.pop(WIN, None):
            games.lengths[guess] = len(rows) + 1
        if len(rows) + 1 < MAX_GUESSES:
            boards += [([*rows, row_of(guess, group[0])], group) for group in groups.values()]
    return games


def _own_targets(client: Client, label: str, hard: bool) -> Iterator[Figure]:
    lexicon = lexicon_for(client.bank)
    games = follow_suggestions(client, lexicon.targets, hard=hard)
    yield from _outcome(client, label, games, least_won=100)
    optimal = evaluate(lexicon, "optimal", opener=games.opener, hard=hard).mean
    gap, detail = abs(games.mean - optimal), f"against {optimal:.4f}"
    yield Figure(f"Mean's distance from optimal ({label})", gap, "guesses", at_most=0.005, detail=detail)


def _outcome(
    client: Client,
    label: str,
    games: Games,
    least_won: float | None = None,
    highest_mean: float | None = None,
) -> Iterator[Figure]:
    played = len(games.lengths)
    detail = f"{games.wins:,} of {played:,}; lost: {' '.join(games.lost) or 'none'}"
    yield Figure(f"Wins within six ({label})", 100 * games.wins / played, "%", least_won, detail=detail)
    detail = f"{games.mean:.4f} from {games.opener}, a loss as 7"
    yield Figure(f"Mean ({label})", games.mean, "guesses", at_most=highest_mean, detail=detail)
    slow, unit = statistics.quantiles(games.seconds, n=20)[-1], client.ordinary_guess_seconds()
    detail = f"{1000 * slow:.1f} ms against {1000 * unit:.2f} ms, over {len(games.seconds):,} requests"
    yield Figure(f"95th-percentile request ({label})", slow / unit, "requests", at_most=100, detail=detail)
