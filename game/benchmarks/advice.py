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


class Games(NamedTuple):
    opener: str
    lengths: list[int]  # played on past six; a game with no suggestion left is missing
    seconds: list[float]  # one for each request of each game

    @property
    def wins(self) -> int:
        return sum(length <= MAX_GUESSES for length in self.lengths)

    @property
    def mean(self) -> float:
        return statistics.fmean(self.lengths)


def figures() -> Iterator[Figure]:
    for bank in banks().values():
        client = client_with_openers(bank)
        for hard, mode in MODES.items():
            yield from _own_targets(client, f"{bank.code}, {mode}", hard)
    if (classic := classic_lists()) is None:
        sys.exit(INSTALL_DODDLE)
    for hard, mode in MODES.items():
        yield from _other_answers(Client(banks()["en"]), classic.answers, f"classic answers, {mode}", hard)


def follow_suggestions(client: Client, answers: Sequence[str], *, hard: bool) -> Games:
    """The server remembers only the empty board, so each is asked once and counted for all its games."""
    opener = client.post("solver", {"rows": [], "hardMode": hard}).data["suggestedGuess"]
    games = Games(opener, [], [])
    boards: list[tuple[list[Any], Sequence[str]]] = [([], answers)]
    while boards:
        rows, playing = boards.pop()
        reply = client.post("solver", {"rows": rows, "hardMode": hard})
        games.seconds.extend([reply.seconds] * len(playing))
        if not (guess := reply.data["suggestedGuess"]):
            continue
        groups: dict[str, list[str]] = {}
        for answer in playing:
            groups.setdefault(feedback(guess, answer), []).append(answer)
        if groups.pop(WIN, None):
            games.lengths.append(len(rows) + 1)
        boards += [([*rows, row_of(guess, group[0])], group) for group in groups.values()]
    return games


def _own_targets(client: Client, label: str, hard: bool) -> Iterator[Figure]:
    lexicon = lexicon_for(client.bank)
    games = follow_suggestions(client, lexicon.targets, hard=hard)
    optimal = evaluate(lexicon, "optimal", opener=games.opener, hard=hard).mean
    yield _wins(label, games, len(lexicon.targets), at_least=100)
    detail = f"{games.mean:.4f} against {optimal:.4f}, from {games.opener}"
    gap = abs(games.mean - optimal)
    yield Figure(f"Mean's distance from optimal ({label})", gap, "guesses", at_most=0.005, detail=detail)
    yield _slow_request(client, label, games)


def _other_answers(client: Client, answers: Sequence[str], label: str, hard: bool) -> Iterator[Figure]:
    lexicon = lexicon_for(client.bank)
    games = follow_suggestions(client, answers, hard=hard)
    yield _wins(label, games, len(answers), at_least=99.5)
    outside = [answer for answer in answers if not lexicon.is_target(answer)]
    unfindable = sum(answer not in lexicon for answer in outside)
    detail = f"{len(outside)} are not our targets; the mean leaves out {unfindable} that we block or lack"
    yield Figure(f"Mean ({label})", games.mean, "guesses", at_most=3.6, detail=detail)
    yield _slow_request(client, label, games)


def _wins(label: str, games: Games, played: int, at_least: float) -> Figure:
    detail = f"{games.wins:,} of {played:,}"
    return Figure(f"Wins within six ({label})", 100 * games.wins / played, "%", at_least, detail=detail)


def _slow_request(client: Client, label: str, games: Games) -> Figure:
    slow, unit = statistics.quantiles(games.seconds, n=20)[-1], client.ordinary_guess_seconds()
    detail = f"{1000 * slow:.1f} ms against {1000 * unit:.2f} ms, over {len(games.seconds):,} requests"
    return Figure(f"95th-percentile request ({label})", slow / unit, "requests", at_most=100, detail=detail)
