"""The solver's reply, for the API and the `solve` command alike."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from solver import results
from solver.engine.advice import Advice, advise, opening_with
from solver.engine.conflicts import Conflict, find_conflict
from solver.engine.known import known_from
from solver.engine.rules import WIN, Row
from solver.results.lexicons import lexicon_for
from solver.results.store import Pool
from wordbank.snapshot import Bank

MAX_CANDIDATES = 200
MAX_OTHERS = 20


def solve(bank: Bank, rows: Sequence[Row], *, pool: Pool = "answers", hard: bool = False) -> dict[str, Any]:
    lexicon = lexicon_for(bank)
    advice = advise(lexicon, rows, every_word=pool == "all", hard=hard)
    if not rows and pool == "answers" and (opener := results.best_opener(bank, hard=hard)):
        advice = opening_with(advice, opener)
    known = known_from(rows)
    reply: dict[str, Any] = {
        "count": len(advice.candidates),
        "candidates": list(advice.candidates[:MAX_CANDIDATES]),
        "pool": "all" if advice.fell_back else pool,
        "fellBack": advice.fell_back,
        "otherCount": len(advice.others),
        "others": nsmallest(MAX_OTHERS, advice.others, key=bank.plurals.__contains__),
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
        "best": _best(advice),
        "suggestedGuess": advice.best.word if advice.best else None,
        "bestLetters": [letter._asdict() for letter in advice.best_letters],
        "solved": any(row.feedback == WIN for row in rows) and bool(advice.candidates),
    }
    if not rows and advice.best:
        reply["hint"] = _recommendation(advice.best.word, reply["best"]["expectedGuesses"])
    if not advice.candidates:
        conflict = find_conflict(lexicon, rows, bank.spelling.alphabet)
        reply["conflict"] = {
            "kind": conflict.kind,
            "rows": list(conflict.rows),
            "message": _explain(conflict),
        }
    return reply


def _best(advice: Advice) -> dict[str, Any] | None:
    if (best := advice.best) is None:
        return None
    return {
        "word": best.word,
        "isCandidate": best.word in advice.candidates,
        "expectedGuesses": best.total / len(advice.candidates) if best.total else None,
        "proven": best.proven,
        "guaranteed": best.guaranteed,
    }


def _recommendation(opener: str, expected_guesses: float | None) -> str:
    if expected_guesses is None:
        return _("Start with %(word)s: no first guess tells you more.") % {"word": opener.upper()}
    return _("Start with %(word)s: played well, it finds the answer in %(mean)s guesses on average.") % {
        "word": opener.upper(),
        "mean": floatformat(expected_guesses, 2),
    }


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
