"""Real sites on a cut-down English bank, and the right answers for them straight from the engine."""

import json
import re
from functools import cache

from solver.engine.lexicon import Lexicon
from solver.engine.replays import SOLVERS, replay
from tests.support.site import ROOT, Site

TARGETS = 200


@cache
def bank_file():
    shipped = json.loads((ROOT / "fixtures" / "word-bank-en.json").read_text())
    targets = [target for target in shipped["targets"] if not target.get("retired")][:TARGETS]
    guessable = sorted({*shipped["guessable"][::20], *[target["word"] for target in targets]})
    others = {"plurals": [], "blocked": [], "removed": [], "weights": {}, "everyday": []}
    return shipped | others | {"targets": targets, "guessable": guessable}


def target_words():
    return [target["word"] for target in bank_file()["targets"]]


def short_site(folder, **settings):
    own = {
        "DJANGO_SETTINGS_MODULE": "tests.solver.caching.settings",
        "PYTHONPATH": str(ROOT),
        "AUTO_WARM": "on",
    }
    site = Site(folder, **own | settings)
    (site.folder / "word-bank-en.json").write_text(json.dumps(bank_file()))
    return site


def lexicon(without=()):
    language = bank_file()["language"]
    return Lexicon(
        set(target_words()) - set(without),
        bank_file()["guessable"],
        vowels=language["vowels"],
        starters=language["starters"],
        letter_frequencies=language["letterFrequencies"],
    )


def right_games(word, words):
    return [[tuple(step) for step in replay(words, solver, word).steps] for solver in SOLVERS]


def games_in(reply):
    """The four solvers' games in a last guess's reply."""
    return [
        [(step["guess"], "".join(step["feedback"]), step["wordsLeft"]) for step in game["steps"]]
        for game in reply["replays"][: len(SOLVERS)]
    ]


def finish(site, word_id):
    return site.api("/api/guess", {"wordId": word_id, "guess": target_words()[word_id], "tryNo": 1})


def has_optimal(site, word_id):
    return finish(site, word_id)["replays"][-1]["solver"] == "optimal"


def is_ranked(site):
    return not site.api("/api/openers?by=guesses")["pending"]


def unfinished_kinds(site):
    """The kinds of result that `warm_cache --status` reports as incomplete. It is too slow to poll."""
    return unfinished_in(site.run("warm_cache", "--status").stdout)


def unfinished_in(table):
    rows = re.findall(r"(\S+) +([\d,]+) of ([\d,]+)", table)
    assert rows
    return {kind for kind, cached, total in rows if cached != total}


def retire(site, words):
    """One edit a word, from a process that is not the server."""
    script = (
        "from wordbank.editing import WordEdit, edit_bank\n"
        f"for word in {words!r}: edit_bank('en', [WordEdit(word, retired=True)])"
    )
    site.run("shell", "--no-imports", "-c", script)
