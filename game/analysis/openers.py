"""First guesses and letters, measured on the current bank."""

from collections.abc import Sequence
from math import log2
from typing import Annotated, Literal, TypedDict, cast

from django.utils.translation import gettext as _

from game.refusals import NotInWordList, RequestRefusal
from solver import results
from solver.engine.lexicon import Lexicon
from solver.engine.position import partition
from solver.engine.scores import SCORES, Score, Scored, bits, expected_left, place_counts
from solver.results.lexicons import lexicon_for
from solver.results.store import Pool
from wordbank.snapshot import Bank

Ranking = Score | Literal["guesses"]
RANKINGS: tuple[Ranking, ...] = (*SCORES, "guesses")


class Split(TypedDict):
    word: str
    bits: float
    expectedLeft: float


class Opener(Split):
    score: float


class Ranked(TypedDict):
    ranked: Annotated[int, "How many openers the ranking holds."]
    words: Annotated[int, "How many answers were counted."]
    poolBits: Annotated[float, "The bits that it takes to single out one of them."]


class OpenersReply(Ranked):
    openers: list[Opener]
    pending: Annotated[bool, "A background ranking is incomplete."]
    proven: Annotated[bool, "By guesses: the best is proven to be the best of all guessable words."]


class Ranks(TypedDict):
    bits: int
    remaining: int
    positional: int
    letters: int


class OpenerReply(Split, Ranked):
    positional: int
    letters: Annotated[float, "The letter score."]
    rank: Annotated[int, "By bits, from 1."]
    ranks: Ranks
    groups: Annotated[dict[str, int], "Answers by feedback, such as `gyxxg`; largest first."]


class LetterCount(TypedDict):
    letter: str
    total: int
    byPosition: list[int]


class LettersReply(TypedDict):
    words: Annotated[int, "How many were counted."]
    letters: Annotated[list[LetterCount], "Commonest first."]


def rank_first_guesses(bank: Bank, *, by: Ranking, top: int, worst: bool, pool: Pool) -> OpenersReply:
    """The `top` best openers or, with `worst`, the worst, the very worst first."""
    lexicon = lexicon_for(bank)
    answers, pending, proven = _words_of(lexicon, pool), False, False
    if by != "guesses":
        table = results.opener_table(bank, by, pool)
        ranked, listed = len(table), table.worst(top) if worst else table.best(top)
    elif pool == "answers":
        totals, pending = results.openers_by_guesses(bank)
        proven = bool(totals) and totals[0].proven
        means = [Scored(opener.word, opener.total / len(answers)) for opener in totals]
        ranked, listed = len(means), (means[::-1] if worst else means)[:top]
    else:
        raise RequestRefusal(
            "invalid_request", _("Openers are ranked by guesses only for the likely answers.")
        )
    splits = _splits(lexicon, [word for word, _score in listed], answers)
    return {
        "openers": [
            {**split, "score": _plain(by, score)}
            for (_word, score), split in zip(listed, splits, strict=True)
        ],
        "pending": pending,
        "proven": proven,
        **_ranked(ranked, answers),
    }


def require_opener(bank: Bank, word: str) -> None:
    if word not in bank.guessable:
        raise NotInWordList(word)
    if word not in lexicon_for(bank):
        raise RequestRefusal("blocked_word", _("That word is not ranked as an opener."))


def describe_opener(bank: Bank, word: str, *, pool: Pool) -> OpenerReply:
    require_opener(bank, word)
    lexicon = lexicon_for(bank)
    answers = _words_of(lexicon, pool)
    groups = {colours: len(group) for colours, group in partition(lexicon, word, answers).items()}
    tables = {by: results.opener_table(bank, by, pool) for by in SCORES}
    return {
        **_splits(lexicon, [word], answers)[0],
        "positional": round(tables["positional"].score(word)),
        "letters": lexicon.letter_score(word),
        "rank": tables["bits"].rank(word),
        "ranks": cast(Ranks, {by: table.rank(word) for by, table in tables.items()}),
        "groups": dict(sorted(groups.items(), key=lambda group: (-group[1], group[0]))),
        **_ranked(len(tables["bits"]), answers),
    }


def count_letters(bank: Bank, *, pool: Pool, plurals: bool) -> LettersReply:
    """Every letter of the alphabet, commonest first. A repeated letter counts each time."""
    words = [word for word in _words_of(lexicon_for(bank), pool) if plurals or word not in bank.plurals]
    places = place_counts(words)
    counts = {letter: [place[letter] for place in places] for letter in bank.spelling.alphabet}
    letters = sorted(counts, key=lambda letter: -sum(counts[letter]))
    return {
        "words": len(words),
        "letters": [
            {"letter": letter, "total": sum(counts[letter]), "byPosition": counts[letter]}
            for letter in letters
        ],
    }


def _words_of(lexicon: Lexicon, pool: Pool) -> tuple[str, ...]:
    return lexicon.guessable if pool == "all" else lexicon.targets


def _splits(lexicon: Lexicon, openers: Sequence[str], answers: Sequence[str]) -> list[Split]:
    guesses = lexicon.indices(openers)
    scores = bits(lexicon, answers, guesses).tolist(), expected_left(lexicon, answers, guesses).tolist()
    return [
        Split(word=word, bits=told, expectedLeft=left)
        for word, told, left in zip(openers, *scores, strict=True)
    ]


def _ranked(openers: int, answers: Sequence[str]) -> Ranked:
    return {"ranked": openers, "words": len(answers), "poolBits": log2(len(answers))}


def _plain(by: Ranking, score: float) -> float:
    """A positional score is a count, whatever type its table holds it in."""
    return round(score) if by == "positional" else score
