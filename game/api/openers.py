from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.analysis.openers import (
    RANKINGS,
    LettersReply,
    OpenerReply,
    OpenersReply,
    count_letters,
    describe_opener,
    rank_first_guesses,
)
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.api.replies import described
from solver.results.store import POOLS

MAX_TOP = 100


class PoolQuery(serializers.Serializer[Any]):
    pool = serializers.ChoiceField(POOLS, default="answers", help_text="The answers that are counted.")


class OpenersQuery(PoolQuery):
    by = serializers.ChoiceField(
        RANKINGS,
        default="bits",
        help_text="`guesses` is the mean under optimal play. It covers the most promising openers, "
        "and only the `answers` pool.",
    )
    top = serializers.IntegerField(default=10, min_value=1, max_value=MAX_TOP)
    worst = serializers.BooleanField(default=False)


class LettersQuery(PoolQuery):
    plurals = serializers.BooleanField(default=True)


class OpenersView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        operation_id="openers_list",
        summary="The best or worst first guesses",
        parameters=[OpenersQuery],
        responses=described(OpenersReply),
    )
    def get(self, request: Request) -> Response:
        with heavy_work:
            return Response(rank_first_guesses(self.bank, **self.query(OpenersQuery)))


class OpenerView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="How a first guess splits the answers",
        parameters=[PoolQuery],
        responses=described(OpenerReply),
    )
    def get(self, request: Request, word: str) -> Response:
        word = fields.spelled_word(self.bank.spelling, word)
        with heavy_work:
            return Response(describe_opener(self.bank, word, **self.query(PoolQuery)))


class LettersView(ApiView):
    @extend_schema(
        summary="How often each letter occurs", parameters=[LettersQuery], responses=described(LettersReply)
    )
    def get(self, request: Request) -> Response:
        return Response(count_letters(self.bank, **self.query(LettersQuery)))
