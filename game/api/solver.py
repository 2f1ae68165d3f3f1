from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.analysis.advice import MAX_AVOIDED, solve
from game.analysis.advice_reply import SolverReply
from game.analysis.pools import ADVICE_POOLS
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.api.replies import described
from game.feedback import read_feedback
from solver.engine.conflicts import MAX_ROWS
from solver.engine.rules import LENGTHS, WORD_LENGTH, Row


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "pattern": f"^[gyxGYX]{{{min(LENGTHS)},{max(LENGTHS)}}}$", "example": "gyxxg"},
            {
                "type": "array",
                "items": {"type": "string", "enum": fields.COLOURS},
                "minItems": min(LENGTHS),
                "maxItems": max(LENGTHS),
            },
        ]
    }
)
class Result(serializers.Field[str, Any, str, Any]):
    """Feedback as a string or as an array. Comes out as a string."""

    def to_internal_value(self, data: Any) -> str:
        length = self.context["spelling"].length
        if isinstance(data, list) and all(isinstance(colour, str) and len(colour) == 1 for colour in data):
            data = "".join(data) if len(data) == length else None
        if isinstance(data, str) and (colours := read_feedback(data, length)):
            return colours
        if length == WORD_LENGTH:
            raise serializers.ValidationError(
                _("Give five of g (right place), y (elsewhere) and x (absent).")
            )
        message = _("Give %(length)d of g (right place), y (elsewhere) and x (absent).")
        raise serializers.ValidationError(message % {"length": length})


class SolverRow(serializers.Serializer[Any]):
    guess = fields.Word(help_text="Letters of the alphabet, listed or not.")
    result = Result()


class SolverBody(serializers.Serializer[Any]):
    rows = serializers.ListField(child=SolverRow(), max_length=MAX_ROWS)
    pool = serializers.ChoiceField(
        ADVICE_POOLS,
        default="answers",
        help_text="The targets; every guessable word alike; or each as likely as people are to set it.",
    )
    hardMode = fields.Boolean(default=False)
    everyday = fields.Boolean(default=False, help_text="Probe only with words that people know.")
    avoid = serializers.ListField(
        child=fields.Word(),
        required=False,
        max_length=MAX_AVOIDED,
        help_text="Neither suggested nor counted.",
    )
    consider = fields.Word(required=False, help_text="A guess to score beside the best.")


class SolverView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="The words that fit, and what to play",
        request=SolverBody,
        responses=described(SolverReply),
        examples=fields.example(rows=[{"guess": "crane", "result": "xyxxg"}]),
    )
    def post(self, request: Request) -> Response:
        body = self.body(SolverBody)
        rows = [Row(row["guess"], row["result"]) for row in body["rows"]]
        options = {name: body[name] for name in ("pool", "everyday", "avoid", "consider") if name in body}
        with heavy_work:
            return Response(solve(self.bank, rows, hard=body["hardMode"], **options))
