"""Drawing a practice word to suit the player."""

import random
from collections.abc import Collection, Sequence
from math import ceil
from typing import Literal

from game.schedule import word_id_on
from game.schedule.days import today
from solver import results
from solver.results.rankings import Difficulties
from wordbank.snapshot import Bank, BankTarget

# A new player's skill, and the difficulty of every word until the table is cached.
MIDDLING = 3.0
LEVEL_SHARE = 1 / 5

Level = Literal["easy", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "hard")


def draw_target(
    bank: Bank, skill: float = MIDDLING, level: Level | None = None, exclude: Collection[int] = ()
) -> BankTarget:
    """Words near the player's skill are likelier; a `level` draws evenly from one fifth of the bank."""
    todays_id, excluded = word_id_on(bank, today(bank.time_zone)), set(exclude)
    # A bank too small to honour the exclusions repeats a word rather than offer no game.
    others = [target for target in bank.active if target.word_id != todays_id] or bank.active
    allowed = [target for target in others if target.word_id not in excluded] or others
    table = results.difficulties(bank)
    if table is None:
        return random.choice(allowed)
    if level:
        fifth = set(_fifth(bank.active, table, level))
        return random.choice(
            [target for target in allowed if target in fifth] or _fifth(allowed, table, level)
        )
    weights = [1 / (1 + (table[target.word] - skill) ** 2) for target in allowed]
    return random.choices(allowed, weights)[0]


def _fifth(targets: Sequence[BankTarget], table: Difficulties, level: Level) -> list[BankTarget]:
    ranked = sorted(targets, key=lambda target: table[target.word], reverse=level == "hard")
    return ranked[: ceil(len(ranked) * LEVEL_SHARE)]
