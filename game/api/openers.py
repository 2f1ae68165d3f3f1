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
from game.analysis.sheets import SheetReply, describe_sheet
from game.api import fields
from game.api.base import ApiView, heavy_work
from game.api.replies import described
from game.api.throttling import spend
from solver.results.sheets import SheetChoice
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


class SheetQuery(serializers.Serializer[Any]):
    hardMode = serializers.BooleanField(default=False)
    everyday = serializers.BooleanField(default=False, help_text="Play only words that people know.")


class OpenersView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        operation_id="openers_list",
        summary="The best or worst first guesses",
        parameters=[OpenersQuery],
        responses=described(OpenersReply),
    )
    def get(self, request: Request) -> Response:
        query = self.query(OpenersQuery)
        with heavy_work:
            return Response(rank_first_guesses(self.bank, **query))


class OpenerView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="How a first guess splits the answers",
        parameters=[PoolQuery],
        responses=described(OpenerReply),
    )
    def get(self, request: Request, word: str) -> Response:
        word, query = fields.spelled_word(self.bank.spelling, word), self.query(PoolQuery)
        with heavy_work:
            return Response(describe_opener(self.bank, word, **query))


class SheetView(ApiView):
    @extend_schema(
        summary="The second guess for each feedback to a first guess",
        parameters=[SheetQuery],
        responses=described(SheetReply),
    )
    def get(self, request: Request, word: str) -> Response:
        word, query = fields.spelled_word(self.bank.spelling, word), self.query(SheetQuery)
        choice = SheetChoice(word, hard=query["hardMode"], everyday=query["everyday"])
        return Response(describe_sheet(self.bank, choice, before_queueing=lambda: spend("sheets", request)))


class LettersView(ApiView):
    @extend_schema(
        summary="How often each letter occurs", parameters=[LettersQuery], responses=described(LettersReply)
    )
    def get(self, request: Request) -> Response:
        return Response(count_letters(self.bank, **self.query(LettersQuery)))
