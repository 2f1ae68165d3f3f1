"""A finished game, judged turn by turn on what could be known before each guess."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from solver.engine.judging import (
    GROUP_PROOF_WORK,
    MAX_SEARCHED,
    TURN_PROOF_WORK,
    WORK_PER_CANDIDATE,
    Judge,
    Outlook,
    WeighingJudge,
    even_judge,
)
from solver.engine.lexicon import Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.position import Position, fitting
from solver.engine.rules import GREEN, Row, feedback, is_win
from solver.engine.weighted.estimates import cost_of_loss
from solver.engine.weighted.odds import PLAUSIBLE, Odds, Share

# The limits on work were released under this module's name.
__all__ = ["GROUP_PROOF_WORK", "MAX_SEARCHED", "TOP_MARK", "TURN_PROOF_WORK", "WORK_PER_CANDIDATE"]
__all__ += ["Line", "Review", "Turn", "Verdict", "review"]

TOP_MARK = 99


class Line(NamedTuple):
    """A guess, and the guesses over all candidates from here if the rest is played well; a loss is ten."""

    word: str
    total: int | Fraction
    proven: bool = False


class Verdict(NamedTuple):
    """The guess that was played, beside the best legal word and the best that people know."""

    played: Outlook
    best: Outlook
    best_everyday: Outlook


class Turn(NamedTuple):
    row: Row
    words_before: int
    words_after: int
    is_candidate: bool
    fell_back: bool  # the answer is no target, so the game is judged on every word by its weight
    bits: float
    expected_left: float
    played: Line
    best: Line
    luck: int | None
    skill: int = 0
    remaining: tuple[str, ...] = ()  # the words left after it, likeliest first
    chance: float = 0  # that the guess was the answer
    legal: bool = True
    verdict: Verdict | None = None


class Review(NamedTuple):
    turns: tuple[Turn, ...]

    @property
    def skill(self) -> int | None:
        """An opener is a habit more than a decision, so it counts only when it is the whole game."""
        return _mean(turn.skill for turn in self.turns[1:] or self.turns)

    @property
    def luck(self) -> int | None:
        return _mean(turn.luck for turn in self.turns)


def review(
    lexicon: Lexicon,
    answer: str,
    guesses: Sequence[str],
    *,
    hard: bool = False,
    opener: OpenerTotal | None = None,
    weighted: bool = False,
) -> Review:
    """Neither `answer` nor `guesses` need be listed. `opener` is the bank's best, where that is known.

    The answer is taken to be a target. With `weighted`, or if it is not one, it is any word by its weight.
    """
    fell_back = not weighted and not lexicon.is_target(answer)
    weighted |= fell_back
    position, turns = Position(lexicon, lexicon.guessable if weighted else lexicon.targets, (), hard), []
    for guess in guesses:
        row = Row(guess, feedback(guess, answer))
        following = position.narrowed(row, fitting(lexicon, [row], position.candidates))
        left = Odds.weighted(following).words if weighted else following.candidates
        remaining = () if is_win(row.feedback) else left if answer in lexicon else (*left, answer)
        if not position.candidates:
            turn = _with_only_the_answer(position, row, answer)
        elif weighted:
            turn = _weighed(Odds.weighted(position), row, answer)
        else:
            turn = _judged(Odds(position), even_judge(position, opener), row, answer)
        turns.append(turn._replace(words_after=len(remaining), remaining=remaining, fell_back=fell_back))
        position = following
    return Review(tuple(turns))


def _weighed(odds: Odds, row: Row, answer: str) -> Turn:
    """A winning word was set, whatever our list thinks of it, so its skill is at least a plausible word's."""
    turn, lexicon = _judged(odds, WeighingJudge(odds), row, answer), odds.position.lexicon
    if not is_win(row.feedback) or not 0 < turn.chance * PLAUSIBLE < odds.chances[0]:
        return turn
    weights = lexicon.weights[lexicon.indices(odds.position.candidates)]
    weights[odds.position.candidates.index(answer)] = -(-weights.max() // PLAUSIBLE)
    kinder = Odds(odds.position, weights)
    return turn._replace(skill=max(turn.skill, _judged(kinder, WeighingJudge(kinder), row, answer).skill))


def _judged(odds: Odds, judge: Judge, row: Row, answer: str) -> Turn:
    position, split = odds.position, odds.split(row.guess)
    words, legal = len(odds.words) + (answer not in position.lexicon), position.allows(row.guess)
    verdict = _verdict(judge, position, row, legal)
    chance = odds.weight_of(row.guess) / odds.total
    is_candidate = chance > 0 or is_win(row.feedback)
    return Turn(
        row,
        words_before=words,
        words_after=0,
        is_candidate=is_candidate,
        fell_back=False,
        bits=odds.bits(row.guess),
        expected_left=odds.expected_left(row.guess),
        played=_line(verdict.played, words),
        best=_line(verdict.best, words),
        luck=_luck(split, row.feedback),
        skill=_skill(verdict, position.guesses_left) if legal and (is_candidate or len(split) > 1) else 0,
        chance=chance,
        legal=legal,
        verdict=verdict,
    )


def _with_only_the_answer(position: Position, row: Row, answer: str) -> Turn:
    """No listed word fits, so the unlisted answer is the one word left."""
    won, last = is_win(row.feedback), position.guesses_left == 1
    best = Outlook(answer, Fraction(1), Fraction(0), proven=True)
    played = best if won else Outlook(row.guess, Fraction(cost_of_loss(1) if last else 2), Fraction(last))
    turn = Turn(row, 1, 0, won, False, 0.0, 1.0, _line(played, 1), _line(best, 1), None, TOP_MARK * won)
    return turn._replace(
        chance=float(won), legal=position.allows(row.guess), verdict=Verdict(played, best, best)
    )


def _line(outlook: Outlook, words: int) -> Line:
    return Line(outlook.word, outlook.total(words), outlook.proven)


def _verdict(judge: Judge, position: Position, row: Row, legal: bool) -> Verdict:
    lexicon, guess, best = position.lexicon, row.guess, judge.best()
    everyday = best if lexicon.is_everyday(best.word) else judge.best(everyday=True)
    if everyday.mean <= best.mean and everyday.guaranteed >= best.guaranteed:
        best = everyday._replace(proven=best.proven)
    if is_win(row.feedback) and guess not in lexicon:
        # The player knew a word that we do not, so there is nothing to hold against it.
        return Verdict(best._replace(word=guess), best, everyday)
    known = [outlook for outlook in (best, everyday) if outlook.word == guess]
    played = known[0] if known else judge.outlook(guess)
    if legal and guess in lexicon:
        best = _better(best, played)
        everyday = _better(everyday, played) if lexicon.is_everyday(guess) else everyday
    # A guess that cannot be advised, or that stakes a sure win, is at most as good as the best.
    return Verdict(played._replace(mean=max(played.mean, best.mean)), best, everyday)


def _better(best: Outlook, played: Outlook) -> Outlook:
    return played if played.mean < best.mean and played.guaranteed >= best.guaranteed else best


def _skill(verdict: Verdict, guesses_left: int) -> int:
    played, best, _ = verdict
    if guesses_left == 1 and played.lost is not None and best.lost is not None:
        share = min(Fraction(1), (1 - played.lost) / (1 - best.lost))
    else:
        share = max(Fraction(0), 1 - (played.mean - best.mean))
    gave_up_sure_win = best.guaranteed and bool(played.lost)
    return min(_mark(share), TOP_MARK - gave_up_sure_win)


def _luck(split: dict[str, Share], got: str) -> int | None:
    """The chance of being left with more, plus half that of being left with as much."""
    if sum(share.words for share in split.values()) == 1 or got not in split:
        return None
    weights = {colours: share.weight for colours, share in split.items()}
    left = weights | {GREEN * len(got): 0}
    more = sum(weight for colours, weight in weights.items() if left[colours] > left[got])
    as_much = sum(weight for colours, weight in weights.items() if left[colours] == left[got])
    return _mark(Fraction(2 * more + as_much, 2 * sum(weights.values())))


def _mark(share: Fraction) -> int:
    return _half_up(TOP_MARK * share)


def _mean(marks: Iterable[int | None]) -> int | None:
    given = [mark for mark in marks if mark is not None]
    return _half_up(Fraction(sum(given), len(given))) if given else None


def _half_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
