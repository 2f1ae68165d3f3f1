"""How a request names its game."""

from collections.abc import Mapping
from typing import Any

from game.play.answers import Answer, find_answer
from wordbank.snapshot import Bank

INDEX_HELP = "With `challenge`: which word of the set, from 0."


def answer_named(bank: Bank, fields: Mapping[str, Any]) -> Answer:
    return find_answer(
        bank,
        word_id=fields.get("wordId"),
        challenge=fields.get("challenge", ""),
        index=fields.get("index", 0),
    )
