from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView
from game.api.games import INDEX_HELP, answer_named
from game.api.replies import described
from game.play.guesses import GuessReply, judge_guess
from solver.engine.rules import MAX_GUESSES


class GuessBody(serializers.Serializer[Any]):
    wordId = fields.Integer(required=False, help_text="Give this or `challenge`.")
    challenge = fields.Text(required=False)
    index = fields.Integer(required=False, min_value=0, help_text=INDEX_HELP)
    guess = fields.TypedWord()
    tryNo = fields.Integer(min_value=1, max_value=MAX_GUESSES)
    hardMode = fields.Boolean(default=False)
    history = serializers.ListField(
        child=fields.TypedWord(),
        required=False,
        max_length=MAX_GUESSES - 1,
        help_text="In hard mode, the `tryNo` − 1 earlier guesses.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("wordId" in attrs) == ("challenge" in attrs):
            raise serializers.ValidationError(_("Give either wordId or challenge."))
        if attrs["hardMode"] and len(attrs.get("history", ())) != attrs["tryNo"] - 1:
            raise serializers.ValidationError(_("In hard mode, history must list every earlier guess."))
        return attrs


class GuessView(ApiView):
    @extend_schema(
        summary="Make a guess",
        request=GuessBody,
        responses=described(GuessReply),
        examples=fields.example(wordId=0, guess="crane", tryNo=1),
    )
    def post(self, request: Request) -> Response:
        body = self.body(GuessBody)
        answer = answer_named(self.bank, body)
        guess, *history = (
            fields.spelled_word(answer.spelling, typed) for typed in (body["guess"], *body.get("history", ()))
        )
        return Response(judge_guess(answer, guess, body["tryNo"], history if body["hardMode"] else None))
