"""The solver's reply, for the API and the `solve` command alike."""

from collections.abc import Collection, Sequence
from heapq import nsmallest

from django.template.defaultfilters import floatformat
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from game.analysis import advice_reply as shapes
from game.analysis.pools import AdvicePool, withholds
from solver import results
from solver.engine.advice import Advice, Considered, advise
from solver.engine.conflicts import Conflict, find_conflict
from solver.engine.known import known_from
from solver.engine.lexicon import Lexicon
from solver.engine.position import fitting
from solver.engine.rules import MAX_GUESSES, Row, is_win
from solver.results.lexicons import lexicon_for
from wordbank.snapshot import Bank

MAX_AVOIDED = 50


def solve(
    bank: Bank,
    rows: Sequence[Row],
    *,
    pool: AdvicePool = "answers",
    hard: bool = False,
    everyday: bool = False,
    avoid: Collection[str] = (),
    consider: str | None = None,
) -> shapes.SolverReply:
    lexicon = lexicon_for(bank)
    advice = advise(
        lexicon,
        rows,
        every_word=pool == "all",
        weighted=pool == "weighted",
        hard=hard,
        everyday=everyday,
        avoid=avoid,
        consider=consider,
        opener=results.best_opener(bank, hard=hard) if not rows and pool == "answers" else None,
    )
    known, best = known_from(rows, bank.length), _best(bank, advice)
    reply: shapes.SolverReply = {
        "count": len(advice.candidates),
        "candidates": list(advice.candidates[: shapes.MAX_CANDIDATES]),
        "pool": "all" if advice.fell_back else pool,
        "fellBack": advice.fell_back,
        "withheld": withholds(bank, rows, apart_from=avoid),
        "otherCount": len(advice.others),
        "others": nsmallest(shapes.MAX_OTHERS, advice.others, key=bank.plurals.__contains__),
        "known": {
            "correct": known.correct,
            "present": known.present,
            "absent": known.absent,
            "minCounts": known.min_counts,
            "exactCounts": known.exact_counts,
        },
        "suggestions": [
            {"word": word, "bits": bits, "expectedLeft": left} for word, bits, left in advice.suggestions
        ],
        "best": best,
        "suggestedGuess": best["word"] if best else None,
        "bestLetters": [{"letter": letter, "share": share} for letter, share in advice.best_letters],
        "guessesLeft": max(0, MAX_GUESSES - len(rows)),
        "solved": any(is_win(row.feedback) for row in rows) and bool(advice.candidates),
    }
    if pool == "weighted":
        reply["chances"] = list(advice.chances[: shapes.MAX_CANDIDATES])
    if advice.considered:
        reply["considered"] = _considered(lexicon, advice.considered)
    if not rows and best:
        reply["hint"] = _recommendation(bank, best, everyday=everyday)
    if not advice.candidates:
        reply["conflict"] = _conflict(bank, rows, withheld=reply["withheld"])
    return reply


def _best(bank: Bank, advice: Advice) -> shapes.BestGuess | None:
    if (best := advice.best) is None:
        return None
    return {
        "word": best.word,
        "isCandidate": best.word in advice.candidates,
        "expectedGuesses": advice.expected_guesses,
        "proven": best.proven,
        "guaranteed": best.guaranteed,
        "winChance": advice.win_chance,
        "everyday": best.word in bank.everyday,
    }


def _considered(lexicon: Lexicon, idea: Considered) -> shapes.ConsideredGuess:
    return {
        "word": idea.word,
        "isCandidate": idea.is_candidate,
        "legal": idea.legal,
        "listed": idea.word in lexicon,
        "bits": idea.bits,
        "expectedLeft": idea.expected_left,
        "expectedGuesses": idea.expected_guesses,
        "guaranteed": idea.win_chance == 1,
        "winChance": idea.win_chance,
    }


def _recommendation(bank: Bank, opener: shapes.BestGuess, *, everyday: bool) -> str:
    facts = {"word": bank.spelling.display(opener["word"]), "mean": floatformat(opener["expectedGuesses"], 2)}
    if opener["expectedGuesses"] is None and everyday:
        return _("Start with %(word)s: no everyday word tells you more.") % facts
    if opener["expectedGuesses"] is None:
        return _("Start with %(word)s: no first guess tells you more.") % facts
    if opener["proven"]:
        return _("Start with %(word)s: it is proven best, at %(mean)s guesses on average.") % facts
    return _("Start with %(word)s: played well, it finds the answer in %(mean)s guesses on average.") % facts


def _conflict(bank: Bank, rows: Sequence[Row], *, withheld: bool) -> shapes.Conflict:
    lexicon = lexicon_for(bank)
    if withheld:
        message = _(
            "A word fits, but it is offensive, so we withhold it. If that is a surprise, look for a typo."
        )
        return {"kind": "withheld", "rows": [], "message": message}
    if fitting(lexicon, rows) or withholds(bank, rows):
        message = _(
            "Only words that you have set aside fit. Look for a typo; our list may also lack the answer."
        )
        return {"kind": "avoided", "rows": [], "message": message}
    conflict = find_conflict(lexicon, rows, bank.spelling.alphabet)
    return {"kind": conflict.kind, "rows": list(conflict.rows), "message": _explain(conflict)}


def _explain(conflict: Conflict) -> str:
    facts = {"rows": get_text_list([str(row + 1) for row in conflict.rows], _("and"))}
    if conflict.kind == "impossible_colouring":
        return _("No word could give the colours in row %(rows)s. Check them against your game.") % facts
    if conflict.kind == "contradiction":
        return _("Rows %(rows)s contradict each other. Check their letters and colours.") % facts
    if len(conflict.rows) == 1:
        return (
            _("No word we know fits row %(rows)s. Look for a typo; our list may also lack the answer.")
            % facts
        )
    return (
        _("No word we know fits rows %(rows)s. Look for a typo; our list may also lack the answer.") % facts
    )
