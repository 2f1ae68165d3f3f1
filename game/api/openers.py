from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView, heavy_work
from game.openers import RANKINGS, count_letters, describe_opener, rank_first_guesses
from solver.shelf import POOLS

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


class Split(serializers.Serializer[Any]):
    word = serializers.CharField()
    bits = serializers.FloatField()
    expectedLeft = serializers.FloatField()


class Opener(Split):
    score = serializers.FloatField()


class Ranked(serializers.Serializer[Any]):
    ranked = serializers.IntegerField(help_text="How many openers the ranking holds.")
    words = serializers.IntegerField(help_text="How many answers were counted.")
    poolBits = serializers.FloatField(help_text="The bits that it takes to single out one of them.")


class OpenersReply(Ranked):
    openers = Opener(many=True)
    pending = serializers.BooleanField(help_text="A background ranking is incomplete.")


class Ranks(serializers.Serializer[Any]):
    bits = serializers.IntegerField()
    remaining = serializers.IntegerField()
    positional = serializers.IntegerField()
    letters = serializers.IntegerField()


class OpenerReply(Split, Ranked):
    positional = serializers.IntegerField()
    letters = serializers.FloatField(help_text="The letter score.")
    rank = serializers.IntegerField(help_text="By bits, from 1.")
    ranks = Ranks()
    groups = serializers.DictField(
        child=serializers.IntegerField(), help_text="Answers by feedback, such as `gyxxg`; largest first."
    )


class LetterCount(serializers.Serializer[Any]):
    letter = serializers.CharField()
    total = serializers.IntegerField()
    byPosition = serializers.ListField(child=serializers.IntegerField())


class LettersReply(serializers.Serializer[Any]):
    words = serializers.IntegerField(help_text="How many were counted.")
    letters = LetterCount(many=True, help_text="Commonest first.")


class OpenersView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        operation_id="openers_list",
        summary="The best or worst first guesses",
        parameters=[OpenersQuery],
        responses=OpenersReply,
    )
    def get(self, request: Request) -> Response:
        with heavy_work:
            return Response(rank_first_guesses(self.bank, **self.query(OpenersQuery)))


class OpenerView(ApiView):
    rate_scope = "solver"

    @extend_schema(
        summary="How a first guess splits the answers", parameters=[PoolQuery], responses=OpenerReply
    )
    def get(self, request: Request, word: str) -> Response:
        word = fields.spelled_word(self.bank.spelling, word)
        with heavy_work:
            return Response(describe_opener(self.bank, word, **self.query(PoolQuery)))


class LettersView(ApiView):
    @extend_schema(summary="How often each letter occurs", parameters=[LettersQuery], responses=LettersReply)
    def get(self, request: Request) -> Response:
        return Response(count_letters(self.bank, **self.query(LettersQuery)))
