"""How likely each word is to be set as an answer, beside a target's 1. Nothing here needs Django."""

from collections.abc import Collection, Iterable, Mapping

TARGET_WEIGHT = 1.0
OTHER_WEIGHT = 0.05
PLURAL_WEIGHT = 0.002
DECIMALS = 4
LEAST_WEIGHT = 0.0001
# What a word holds when it has no weight of its own, and so takes its default.
NO_WEIGHT = 0.0


def default_weight(*, in_play: bool, plural: bool) -> float:
    if in_play:
        return TARGET_WEIGHT
    return PLURAL_WEIGHT if plural else OTHER_WEIGHT


def all_weights(
    guessable: Iterable[str], given: Mapping[str, float], in_play: Collection[str], plurals: Collection[str]
) -> dict[str, float]:
    """A weight for every word: the one given, or else its default."""
    return {
        word: given.get(word) or default_weight(in_play=word in in_play, plural=word in plurals)
        for word in guessable
    }


def is_weight(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return LEAST_WEIGHT <= value <= TARGET_WEIGHT and round(value, DECIMALS) == value
