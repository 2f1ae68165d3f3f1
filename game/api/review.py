from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.analysis.pools import REVIEW_POOLS
from game.analysis.review import ReviewReply, listed_answer, review_game
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.api.games import INDEX_HELP, answer_named
from game.api.replies import described
from game.refusals import RequestRefusal
from solver.engine.rules import MAX_GUESSES


class ReviewBody(serializers.Serializer[Any]):
    wordId = fields.Integer(required=False, help_text="Give this, `challenge` or `answer`.")
    challenge = fields.Text(required=False)
    index = fields.Integer(required=False, min_value=0, help_text=INDEX_HELP)
    answer = fields.Word(required=False, help_text="A guessable word; with `weighted`, any letters.")
    guesses = serializers.ListField(
        child=fields.TypedWord(), max_length=MAX_GUESSES, help_text="A finished game: a win, or six guesses."
    )
    hardMode = fields.Boolean(default=False)
    pool = serializers.ChoiceField(
        REVIEW_POOLS, default="answers", help_text="`weighted` suits a challenge or a game played elsewhere."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs.keys() & {"wordId", "challenge", "answer"}) != 1:
            raise serializers.ValidationError(_("Give exactly one of wordId, challenge and answer."))
        return attrs


class ReviewView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="Review a finished game",
        request=ReviewBody,
        responses=described(ReviewReply),
        examples=fields.example(answer="store", guesses=["crane", "store"]),
    )
    def post(self, request: Request) -> Response:
        body = self.body(ReviewBody)
        pool, bank = body["pool"], self.bank
        if "answer" in body:
            answer = body["answer"] if pool == "weighted" else listed_answer(bank, body["answer"])
        elif (named := answer_named(bank, body)).bank:
            answer, bank = named.word, named.bank
        else:
            raise RequestRefusal(
                "no_word_list", _("We have no list of words of this length, so the game cannot be reviewed.")
            )
        guesses = [fields.spelled_word(bank.spelling, typed) for typed in body["guesses"]]
        with heavy_work:
            return Response(review_game(bank, answer, guesses, hard=body["hardMode"], pool=pool))
