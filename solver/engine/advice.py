"""What to play next, from any rows, within a fixed amount of work."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solver.engine.budget import Budget
from solver.engine.heuristics import entropy
from solver.engine.informative import most_informative
from solver.engine.judging import WeighingJudge, even_judge
from solver.engine.lexicon import TIE_DIGITS, Lexicon
from solver.engine.openers import OpenerTotal
from solver.engine.optimal import Best, best_guess
from solver.engine.play import pick
from solver.engine.position import Position, fitting
from solver.engine.rules import Demand, Row
from solver.engine.scores import best_first
from solver.engine.weighted.estimates import weighted_bits
from solver.engine.weighted.odds import Odds

SUGGESTIONS = 3
SUGGESTED_FROM = 100  # with weights, only this many of the likeliest contend
BEST_LETTERS = 10

SEARCH_WORK = 250_000  # the most that one question may cost; nearly all need under a tenth of it
PROOF_WORK = 12_000  # most proofs are cheap and the rest are very dear, so more would prove few more
MAX_SEARCHED = 800  # more candidates than this would use up the work and find nothing


class Suggestion(NamedTuple):
    word: str
    bits: float
    expected_left: float


class LetterShare(NamedTuple):
    letter: str
    share: float


class Considered(NamedTuple):
    """A player's own idea, on the same scale as the best guess."""

    word: str
    is_candidate: bool
    legal: bool
    bits: float
    expected_left: float
    expected_guesses: float
    win_chance: float | None


class Advice(NamedTuple):
    """`others` fit but are outside the pool. `fell_back`: no target fits, so the pool became every word.

    With weights, `candidates` run from the likeliest down with their `chances`, `best` has no `total`, and
    `expected_guesses` counts a lost game as ten.
    """

    candidates: tuple[str, ...]
    others: tuple[str, ...] = ()
    fell_back: bool = False
    suggestions: tuple[Suggestion, ...] = ()
    best: Best | None = None
    best_letters: tuple[LetterShare, ...] = ()
    chances: Sequence[float] = ()
    expected_guesses: float | None = None  # this and the next are the best guess's, where worked out
    win_chance: float | None = None
    considered: Considered | None = None


class _Question(NamedTuple):
    rows: tuple[Row, ...]
    every_word: bool
    weighted: bool
    hard: bool
    everyday: bool
    avoided: frozenset[str]


# Every visit starts with an empty board, and its advice follows from the lexicon and a few switches.
_empty_boards: WeakKeyDictionary[Lexicon, dict[_Question, Advice]] = WeakKeyDictionary()


def advise(
    lexicon: Lexicon,
    rows: Sequence[Row],
    *,
    every_word: bool = False,
    hard: bool = False,
    weighted: bool = False,
    everyday: bool = False,
    avoid: Collection[str] = (),
    consider: str | None = None,
    opener: OpenerTotal | None = None,
) -> Advice:
    """Advice when the answer is a target or, with `every_word` or failing that, any guessable word.

    With `weighted` it is any guessable word, each by its weight. `everyday` keeps probes to words that people
    know. Words to `avoid` are neither advised nor counted. `consider` is any letters, to be scored.
    `opener` is the best for the targets, where that is known.
    """
    question = _Question(tuple(rows), every_word, weighted, hard, everyday, frozenset(avoid))
    if rows or avoid:
        advice = _advise(lexicon, question)
    elif (advice := _empty_boards.setdefault(lexicon, {}).get(question, Advice(()))).best is None:
        advice = _empty_boards[lexicon][question] = _advise(lexicon, question)
    if opener and not (rows or every_word or weighted) and _is_unrestricted(lexicon, question):
        advice = opening_with(advice, opener)
    if consider and advice.best:
        return advice._replace(considered=_consider(_odds(lexicon, question)[0], weighted, advice, consider))
    return advice


def opening_with(advice: Advice, opener: OpenerTotal) -> Advice:
    """An empty board's advice with the bank's best opener."""
    best = Best(opener.word, opener.total, opener.proven, guaranteed=not opener.failed)
    size = len(advice.candidates)
    return advice._replace(
        best=best, expected_guesses=opener.total / size, win_chance=1 - opener.failed / size
    )


def _is_unrestricted(lexicon: Lexicon, question: _Question) -> bool:
    """An opener's total holds for all the targets, and for play with every word."""
    return not question.everyday and not any(word in lexicon for word in question.avoided)


def _odds(lexicon: Lexicon, question: _Question) -> tuple[Odds, tuple[str, ...]]:
    """The candidates, and the other words that fit."""
    words = tuple(word for word in fitting(lexicon, question.rows) if word not in question.avoided)
    targets = () if question.every_word or question.weighted else tuple(filter(lexicon.is_target, words))
    others = tuple(word for word in words if not lexicon.is_target(word)) if targets else ()
    position = Position(
        lexicon, targets or words, question.rows, question.hard, question.everyday, question.avoided
    )
    return Odds.weighted(position) if question.weighted else Odds(position), others


def _advise(lexicon: Lexicon, question: _Question) -> Advice:
    odds, others = _odds(lexicon, question)
    if not odds.words:
        return Advice(())
    best, expected_guesses, win_chance = _best(odds, question.weighted)
    return Advice(
        odds.words,
        others,
        fell_back=not (question.every_word or question.weighted or lexicon.is_target(odds.words[0])),
        suggestions=_suggestions(odds, question.weighted),
        best=best,
        best_letters=_best_letters(odds),
        chances=odds.chances if question.weighted else (),
        expected_guesses=expected_guesses,
        win_chance=win_chance,
    )


def _best(odds: Odds, weighted: bool) -> tuple[Best, float | None, float | None]:
    """With its expected guesses and its chance of a win."""
    position, size = odds.position, len(odds.words)
    if weighted:
        outlook = WeighingJudge(odds).best()
    elif not position.rows and position.everyday and (board := position._replace(everyday=False)).is_start:
        outlook = even_judge(board).best(everyday=True)._replace(proven=False)
    elif not position.rows:
        return Best(pick(entropy, position), None, proven=False, guaranteed=False), None, None
    else:
        best = best_guess(position, Budget(SEARCH_WORK if size <= MAX_SEARCHED else 0), proof_work=PROOF_WORK)
        return best, best.total and best.total / size, 1.0 if best.guaranteed else None
    total = None if weighted else round(outlook.total(size))
    return (
        Best(outlook.word, total, outlook.proven, outlook.guaranteed),
        float(outlook.mean),
        outlook.win_chance,
    )


def _consider(odds: Odds, weighted: bool, advice: Advice, word: str) -> Considered:
    position, is_candidate, best = odds.position, word in odds.words, advice.best
    if best and word == best.word and advice.expected_guesses:
        mean, win_chance = advice.expected_guesses, advice.win_chance
    else:
        # Where the exact search finds no sure win it plays on past six, so the idea is scored the same way.
        plays_on = bool(position.rows and best and best.total and not best.guaranteed)
        limited = not plays_on or (position.guesses_left == 1 and not is_candidate)
        outlook = (WeighingJudge(odds) if weighted else even_judge(position, limited=limited)).outlook(word)
        mean, win_chance = float(outlook.mean), outlook.win_chance if limited else None
    legal = position.allows(word)
    return Considered(word, is_candidate, legal, odds.bits(word), odds.expected_left(word), mean, win_chance)


def _suggestions(odds: Odds, weighted: bool) -> tuple[Suggestion, ...]:
    if len(odds.words) < 2:
        return ()
    lexicon, guesses = odds.position.lexicon, odds.familiar if odds.position.everyday else odds.answers
    if weighted:
        guesses = guesses[:SUGGESTED_FROM]
        bits = weighted_bits(lexicon.kernel.matrix(odds.answers, guesses), odds.weights)
        top = lexicon.words(guesses[best_first(bits)[:SUGGESTIONS]])
    else:
        top = tuple(word for word, _ in most_informative(lexicon, odds.words, guesses, SUGGESTIONS))
    # Bits are rounded, so that a tie reads as one.
    return tuple(
        Suggestion(word, round(odds.bits(word), TIE_DIGITS), odds.expected_left(word))
        for word in top[:SUGGESTIONS]
    )


def _best_letters(odds: Odds) -> tuple[LetterShare, ...]:
    lexicon, tried = odds.position.lexicon, set("".join(row.guess for row in odds.position.rows))
    holders = {
        letter: int(odds.weights[lexicon.kernel.meeting(Demand(letter, None, 1))[odds.answers]].sum())
        for letter in set("".join(odds.words)) - tried
    }
    frequencies = lexicon.letter_frequencies
    untried = sorted(holders, key=lambda letter: (-holders[letter], -frequencies.get(letter, 0), letter))
    return tuple(LetterShare(letter, holders[letter] / odds.total) for letter in untried[:BEST_LETTERS])
