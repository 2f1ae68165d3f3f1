"""Fields for JSON bodies. DRF's own coerce "3" to 3 and 1 to true; these refuse the wrong type."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_field
from rest_framework import serializers

from game.play.sets import SET_LENGTHS
from game.refusals import RequestRefusal
from solver.engine.rules import GREEN, GREY, LENGTHS, YELLOW
from wordbank.spelling import Spelling

COLOURS = [GREEN, YELLOW, GREY]


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, str | bool):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field({"type": "string", "format": "word", "minLength": min(SET_LENGTHS)})
class TypedWord(Text):
    """A word as people type it. Its game says how long it must be, so the view checks its spelling."""

    def run_validators(self, value: Any) -> None:
        """That check names an odd character, where DRF's would only refuse it."""


@extend_schema_field({"type": "string", "format": "word", "minLength": min(LENGTHS)})
class Word(Text):
    """Letters of the bank's alphabet and length as people type them, listed or not. Comes out normalised."""

    def to_internal_value(self, data: Any) -> str:
        return spelled_word(self.context["spelling"], super().to_internal_value(data))


def spelled_word(spelling: Spelling, typed: str) -> str:
    word = spelling.normalise(typed)
    if fault := spelling.fault(word):
        raise RequestRefusal("invalid_word", fault)
    return word


def example(**body: object) -> list[OpenApiExample]:
    """A request that works as it stands, for the API docs."""
    return [OpenApiExample("In English", body, request_only=True)]
