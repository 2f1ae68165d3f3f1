from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.analysis.advice import MAX_CANDIDATES, MAX_OTHERS, solve
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.feedback import read_feedback
from solver.engine.conflicts import KINDS, MAX_ROWS
from solver.engine.rules import WORD_LENGTH, Row
from solver.results.store import POOLS


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "pattern": "^[gyxGYX]{5}$", "example": "gyxxg"},
            {
                "type": "array",
                "items": {"type": "string", "enum": fields.COLOURS},
                "minItems": WORD_LENGTH,
                "maxItems": WORD_LENGTH,
            },
        ]
    }
)
class Result(serializers.Field[str, Any, str, Any]):
    """Feedback as a string or as an array. Comes out as a string."""

    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, list) and all(isinstance(colour, str) and len(colour) == 1 for colour in data):
            data = "".join(data) if len(data) == WORD_LENGTH else None
        if isinstance(data, str) and (colours := read_feedback(data)):
            return colours
        raise serializers.ValidationError(_("Give five of g (right place), y (elsewhere) and x (absent)."))


class SolverRow(serializers.Serializer[Any]):
    guess = fields.Word(help_text="Any five letters of the alphabet, listed or not.")
    result = Result()


class SolverBody(serializers.Serializer[Any]):
    rows = serializers.ListField(child=SolverRow(), max_length=MAX_ROWS)
    pool = serializers.ChoiceField(
        POOLS, default="answers", help_text="The targets, or every guessable word."
    )
    hardMode = fields.Boolean(default=False)


class Known(serializers.Serializer[Any]):
    correct = serializers.ListField(child=serializers.CharField(allow_null=True), help_text="By place.")
    present = serializers.DictField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="For a letter of the answer, the 0-based places where it was yellow or grey.",
    )
    absent = serializers.ListField(child=serializers.CharField())
    minCounts = serializers.DictField(child=serializers.IntegerField())
    exactCounts = serializers.DictField(child=serializers.IntegerField())


class Suggestion(serializers.Serializer[Any]):
    word = serializers.CharField()
    bits = serializers.FloatField()
    expectedLeft = serializers.FloatField()


class BestGuess(serializers.Serializer[Any]):
    word = serializers.CharField()
    isCandidate = serializers.BooleanField()
    expectedGuesses = serializers.FloatField(
        allow_null=True, help_text="From now, this guess included. Null if there were too many to search."
    )
    proven = serializers.BooleanField(help_text="Every other guess was ruled out, for this pool.")
    guaranteed = serializers.BooleanField(help_text="Every candidate is found within the guesses left.")


class LetterShare(serializers.Serializer[Any]):
    letter = serializers.CharField()
    share = serializers.FloatField(help_text="Of the candidates, from 0 to 1.")


class Conflict(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(KINDS)
    rows = serializers.ListField(child=serializers.IntegerField(), help_text="0-based; as few as explain it.")
    message = serializers.CharField()


class SolverReply(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    candidates = serializers.ListField(child=serializers.CharField(), max_length=MAX_CANDIDATES)
    pool = serializers.ChoiceField(POOLS)
    fellBack = serializers.BooleanField(help_text="No target fits, so the pool became `all`.")
    otherCount = serializers.IntegerField(help_text="Guessable words outside the pool that also fit.")
    others = serializers.ListField(child=serializers.CharField(), max_length=MAX_OTHERS)
    known = Known()
    suggestions = Suggestion(many=True, help_text="The three candidates with the most bits.")
    best = BestGuess(allow_null=True)
    suggestedGuess = serializers.CharField(allow_null=True)
    bestLetters = LetterShare(many=True)
    solved = serializers.BooleanField(help_text="A row is all green, and its word is the one candidate.")
    hint = serializers.CharField(required=False, help_text="Only on an empty board.")
    conflict = Conflict(required=False, help_text="Only when `count` is 0.")


class SolverView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="The words that fit, and what to play",
        request=SolverBody,
        responses=SolverReply,
        examples=fields.example(rows=[{"guess": "crane", "result": "xyxxg"}]),
    )
    def post(self, request: Request) -> Response:
        body = self.body(SolverBody)
        rows = [Row(row["guess"], row["result"]) for row in body["rows"]]
        with heavy_work:
            return Response(solve(self.bank, rows, pool=body["pool"], hard=body["hardMode"]))
