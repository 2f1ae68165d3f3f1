from typing import Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView
from game.api.replies import described
from game.play.practice import LEVELS, MIDDLING, draw_target
from solver.warming.triggers import prewarm

MAX_EXCLUDED = 200


class PlayAgainBody(serializers.Serializer[Any]):
    skillMetric = fields.Number(
        min_value=1, max_value=10, default=MIDDLING, help_text="Words of about this difficulty are likelier."
    )
    level = serializers.ChoiceField(
        LEVELS, required=False, help_text="Draw evenly from the easiest or the hardest fifth instead."
    )
    exclude = serializers.ListField(
        child=fields.Integer(), required=False, max_length=MAX_EXCLUDED, help_text="Ids not to draw."
    )


class PlayAgainReply(TypedDict):
    wordId: int
    length: int


class PlayAgainView(ApiView):
    @extend_schema(
        summary="Draw a word for a practice game",
        request=PlayAgainBody,
        responses=described(PlayAgainReply),
        examples=fields.example(skillMetric=3.5, exclude=[0]),
    )
    def post(self, request: Request) -> Response:
        body = self.body(PlayAgainBody)
        target = draw_target(self.bank, body["skillMetric"], body.get("level"), body.get("exclude", ()))
        prewarm(self.bank, target.word)
        return Response(PlayAgainReply(wordId=target.word_id, length=self.bank.length))
