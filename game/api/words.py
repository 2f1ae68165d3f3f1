from typing import Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView
from game.api.games import INDEX_HELP, answer_named
from game.api.replies import described
from game.play.reports import report_word


class ValidateQuery(serializers.Serializer[Any]):
    wordId = serializers.IntegerField(required=False, help_text="A game always accepts its own answer.")
    challenge = serializers.CharField(required=False, help_text="The same, for a challenge.")
    index = serializers.IntegerField(required=False, min_value=0, help_text=INDEX_HELP)


class ValidateReply(TypedDict):
    word: str
    valid: bool


class ValidateView(ApiView):
    @extend_schema(
        summary="Whether a word may be guessed",
        parameters=[ValidateQuery],
        responses=described(ValidateReply),
    )
    def get(self, request: Request, word: str) -> Response:
        word = self.bank.spelling.normalise(word)
        valid = word in self.bank.guessable
        if request.query_params and (game := self.query(ValidateQuery)).keys() & {"wordId", "challenge"}:
            valid = answer_named(self.bank, game).accepts(word)
        return Response(ValidateReply(word=word, valid=valid))


class WordReportBody(serializers.Serializer[Any]):
    word = fields.Word()


class WordReportView(ApiView):
    rate_scope = "reports"

    @extend_schema(
        summary="Say that a refused word is real",
        request=WordReportBody,
        responses={204: None},
        examples=fields.example(word="lemon"),
    )
    def post(self, request: Request) -> Response:
        report_word(self.bank, self.body(WordReportBody)["word"])
        return Response(status=204)
