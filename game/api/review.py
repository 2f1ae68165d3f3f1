from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.analysis.review import listed_answer, review_game
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.play.guesses import find_answer
from solver.engine.rules import MAX_GUESSES


class ReviewBody(serializers.Serializer[Any]):
    wordId = fields.Integer(required=False, help_text="Give this, `challenge` or `answer`.")
    challenge = fields.Text(required=False)
    answer = fields.Word(required=False, help_text="A guessable word.")
    guesses = serializers.ListField(
        child=fields.Word(), max_length=MAX_GUESSES, help_text="A finished game: a win, or six guesses."
    )
    hardMode = fields.Boolean(default=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs.keys() & {"wordId", "challenge", "answer"}) != 1:
            raise serializers.ValidationError(_("Give exactly one of wordId, challenge and answer."))
        return attrs


class TurnBest(serializers.Serializer[Any]):
    word = serializers.CharField()
    expectedGuesses = serializers.FloatField()
    proven = serializers.BooleanField()


class Turn(serializers.Serializer[Any]):
    guess = serializers.CharField()
    feedback = fields.feedback_field()
    wordsBefore = serializers.IntegerField()
    wordsAfter = serializers.IntegerField(help_text="A win leaves 0.")
    isCandidate = serializers.BooleanField(help_text="The guess was one of the words before.")
    fellBack = serializers.BooleanField(help_text="No target fitted, so other guessable words are counted.")
    bits = serializers.FloatField()
    expectedLeft = serializers.FloatField()
    expectedGuesses = serializers.FloatField(help_text="To finish, this guess included, with no limit.")
    best = TurnBest()
    skill = serializers.IntegerField(help_text="From 0 to 99.")
    luck = serializers.IntegerField(allow_null=True, help_text="From 0 to 99.")


class ReviewReply(serializers.Serializer[Any]):
    turns = Turn(many=True)
    skill = serializers.IntegerField(help_text="The mean of the turns after the first.")
    luck = serializers.IntegerField(allow_null=True, help_text="The mean of the turns that have one.")


class ReviewView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="Review a finished game",
        request=ReviewBody,
        responses=ReviewReply,
        examples=fields.example(answer="store", guesses=["crane", "store"]),
    )
    def post(self, request: Request) -> Response:
        body = self.body(ReviewBody)
        if "answer" in body:
            answer = listed_answer(self.bank, body["answer"])
        else:
            answer = find_answer(
                self.bank, word_id=body.get("wordId"), challenge=body.get("challenge", "")
            ).word
        with heavy_work:
            return Response(review_game(self.bank, answer, body["guesses"], hard=body["hardMode"]))
