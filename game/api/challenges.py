from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api import fields
from game.api.base import ApiView
from game.api.replies import described
from game.languages import address_in
from game.play import sets
from game.play.challenges import Challenge, ChallengeSet, make_challenge, read_set, set_token
from wordbank.spelling import is_plain_text


class SetLine(serializers.Serializer[Any]):
    word = fields.TypedWord(allow_blank=True, help_text="3 to 11 letters of the alphabet, listed or not.")
    clue = fields.Text(default="", allow_blank=True, help_text=f"Up to {sets.MAX_CLUE_LENGTH} characters.")


class ChallengeBody(serializers.Serializer[Any]):
    word = fields.Word(required=False, help_text="A guessable word. Give this or `words`.")
    clue = fields.Text(default="", allow_blank=True, max_length=sets.MAX_CLUE_LENGTH)
    words = serializers.ListField(child=SetLine(), required=False, min_length=1, max_length=sets.MAX_WORDS)
    title = fields.Text(
        default="", allow_blank=True, max_length=sets.MAX_TITLE_LENGTH, help_text="Of `words`."
    )

    def validate_clue(self, clue: str) -> str:
        return _plain_line(clue, _("A clue cannot hold control characters."))

    def validate_title(self, title: str) -> str:
        return _plain_line(title, _("A title cannot hold control characters."))

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("word" in attrs) == ("words" in attrs):
            raise serializers.ValidationError(_("Give either word or words."))
        return attrs


def _plain_line(text: str, otherwise: str) -> str:
    if not is_plain_text(line := sets.one_line(text)):
        raise serializers.ValidationError(otherwise)
    return line


class ChallengeReply(TypedDict):
    challenge: Annotated[str, "A token that shows no word."]
    url: str
    hasHint: Annotated[bool, "Whether a failed fifth try will bring a hint, at every word."]
    words: list[sets.MadeWord]


class ChallengesView(ApiView):
    @extend_schema(
        summary="Make a challenge link",
        request=ChallengeBody,
        responses=described(ChallengeReply),
        examples=fields.example(word="lemon", clue="Sour"),
    )
    def post(self, request: Request) -> Response:
        body, language = self.body(ChallengeBody), self.bank.language
        if "word" in body:
            words = [Challenge(body["word"], body["clue"])]
            token = make_challenge(self.bank, *words[0])
        else:
            words = sets.checked_words(self.bank, [Challenge(**line) for line in body["words"]])
            token = set_token(language, ChallengeSet(body["title"], words))
        made = [sets.describe_to_maker(language, word) for word in words]
        url = request.build_absolute_uri(address_in(request, language, f"challenge?c={token}"))
        has_hint = all(word["hasHint"] for word in made)
        return Response(ChallengeReply(challenge=token, url=url, hasHint=has_hint, words=made))


class ClueView(ApiView):
    @extend_schema(summary="Check a challenge token and read its clues", responses=described(sets.SetReply))
    def get(self, request: Request, token: str) -> Response:
        return Response(sets.describe_set(self.bank.language, read_set(self.bank.language, token)))
