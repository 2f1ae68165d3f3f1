import unicodedata
from typing import Annotated, Any, TypedDict

from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView
from game.api.replies import described
from game.play.challenges import MAX_CLUE_LENGTH, make_challenge, read_challenge
from wordbank.spelling import is_plain_text


class ChallengeBody(serializers.Serializer[Any]):
    word = fields.Word()
    clue = fields.Text(default="", allow_blank=True, max_length=MAX_CLUE_LENGTH)

    def validate_clue(self, clue: str) -> str:
        clue = unicodedata.normalize("NFC", " ".join(clue.split()))
        if not is_plain_text(clue):
            raise serializers.ValidationError(_("A clue cannot hold control characters."))
        return clue


class ChallengeReply(TypedDict):
    challenge: Annotated[str, "A token that does not show the word."]
    url: str
    hasHint: Annotated[bool, "Whether a failed fifth try will bring a hint."]


class ClueReply(TypedDict):
    clue: str


class ChallengesView(ApiView):
    @extend_schema(
        summary="Make a challenge link",
        request=ChallengeBody,
        responses=described(ChallengeReply),
        examples=fields.example(word="lemon", clue="Sour"),
    )
    def post(self, request: Request) -> Response:
        body = self.body(ChallengeBody)
        token = make_challenge(self.bank, **body)
        url = request.build_absolute_uri(reverse("challenge", query={"c": token}))
        return Response(
            ChallengeReply(challenge=token, url=url, hasHint=bool(self.bank.hints.get(body["word"])))
        )


class ClueView(ApiView):
    @extend_schema(summary="Check a challenge token and read its clue", responses=described(ClueReply))
    def get(self, request: Request, token: str) -> Response:
        return Response(ClueReply(clue=read_challenge(self.bank, token).clue))
