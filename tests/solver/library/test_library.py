import re

import pytest

from solver import library
from solver.engine import heuristics
from solver.results.lexicons import lexicon_for
from tests.support.jobs import work

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def trap():
    return library.from_words(ATCH, ["blimp", "fuzzy"])


def test_the_shipped_banks_give_what_the_site_does(client, shipped_banks):
    def post(route, **body):
        return client.post(f"/ru/api/{route}", body, content_type="application/json").json()

    for code, bank in shipped_banks.items():
        assert library.load(code).lexicon.full_fingerprint == lexicon_for(bank).full_fingerprint
    words = library.load("ru", length=5)
    for pool in ("answers", "all", "weighted"):
        advice = words.advise("АКТЁР:YYXXY", pool=pool, hard=True, everyday=True)
        rows = [{"guess": "актер", "result": "yyxxy"}]
        reply = post("solver", rows=rows, pool=pool, hardMode=True, everyday=True)
        assert (advice.best.word, list(advice.candidates[:200])) == (
            reply["best"]["word"],
            reply["candidates"],
        )
    for pool in ("answers", "weighted"):
        review = words.review(["норка", "сетка", "чайка"], pool=pool)
        reply = post("review", answer="чайка", guesses=["норка", "сетка", "чайка"], pool=pool)
        assert (review.skill, review.luck) == (reply["skill"], reply["luck"])
    client.get("/ru/api/openers/норка/sheet?everyday=true")
    work()
    sheet, reply = (
        words.sheet("норка", everyday=True),
        client.get("/ru/api/openers/норка/sheet?everyday=true").json(),
    )
    assert sheet.mean == reply["mean"]
    assert list(sheet.rows) == [
        ("".join(row["feedback"]), row["count"], row["guess"]) for row in reply["rows"]
    ]


@pytest.mark.parametrize(
    "rows",
    ["catch:xgggg, BLIMP:xxxxx", ["catch:xgggg", "blimp:xxxxx"], [("catch", "xgggg"), ("blimp", "XXXXX")]],
)
def test_rows_come_in_several_forms(trap, rows):
    assert trap.advise(rows).candidates == ("hatch", "watch")
    assert trap.advise(rows, avoid=["Hatch"]).best.word == "watch"


def test_own_lists_may_have_any_alphabet_and_weights():
    words = library.from_words(iter(["ΛΌΓΟΣ\n", "νόμος"]), weights={"Λόγος": 0.25})
    advice = words.advise(pool="weighted")
    assert (advice.candidates, list(advice.chances)) == (("νόμος", "λόγος"), [0.8, 0.2])


@pytest.mark.parametrize("hard", [False, True])
def test_a_function_is_played_as_a_built_in_strategy_is_and_is_not_remembered(trap, hard):
    played = trap.evaluate(lambda position: heuristics.entropy(position).upper(), hard=hard)
    assert trap.lexicon.known_openers == {}
    assert played == trap.evaluate("entropy", hard=hard)


def test_a_strategy_may_waste_a_few_guesses(trap):
    played = trap.evaluate(lambda position: "fuzzy" if len(position.rows) < 2 else position.candidates[0])
    assert played.total == sum(range(3, 10))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (
            lambda words: words.evaluate(lambda position: "catch"),
            "makes no progress: after catch:xgggg catch:",
        ),
        (lambda words: words.evaluate(lambda position: None), "returned None on the empty board"),
        (lambda words: words.evaluate(lambda position: "crane", opener="catch"), "'crane' after catch:xgggg"),
        (
            lambda words: words.evaluate(lambda _: "blimp", opener="catch", hard=True),
            "requires 'a' in place 2",
        ),
        (lambda words: words.evaluate("lucky"), "no strategy 'lucky'; choose from entropy"),
        (lambda words: words.evaluate("greedy", exact=True), "only with the strategy 'optimal'"),
        (lambda words: words.evaluate("greedy", opener="crane"), "opener 'crane' is not among"),
        (lambda words: words.sheet(""), "'' does not have 5 letters"),
        (lambda words: words.advise("catch"), "'catch' is not a guess and its feedback"),
        (lambda words: words.advise("catch:xggg"), "feedback 'xggg' is not 5 of g"),
        (lambda words: words.advise(None), "Give rows such as"),
        (lambda words: words.advise(pool="some"), "no pool 'some'; choose from answers, weighted, all"),
        (lambda words: words.advise(avoid="catch"), "`avoid` must be a list of words"),
        (lambda words: words.review([]), "from 1 to 6 guesses, not 0"),
        (lambda words: words.review(ATCH), "from 1 to 6 guesses, not 7"),
        (lambda words: words.review(["catch", "batch"], answer="catch"), "ended when 'catch' was guessed"),
        (lambda words: words.review(["catch"], pool="all"), "no pool 'all'"),
        (lambda words: library.feedback("crane", "cranes"), "'cranes' does not have 5 letters"),
        (lambda words: library.feedback("cr4ne", "crane"), "has '4', which is not a letter"),
        (lambda words: library.from_words([]), "`answers` has no words"),
        (lambda words: library.from_words("answers.txt"), "`answers` must be a list of words"),
        (lambda words: library.from_words(ATCH, [12345]), "In `guesses`: 12345 is not a word"),
        (lambda words: library.from_words(ATCH, weights={"catch": 0}), "weight of 'catch' must be"),
        (lambda words: library.load("xx"), "no shipped language 'xx'; choose from en, ru"),
        (lambda words: library.load("en", length=9), "No bank of length 9"),
        (lambda words: library.load("ru").advise("нoрка:xxxxx"), "(LATIN SMALL LETTER O)"),
    ],
)
def test_bad_input_is_named(trap, ask, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        ask(trap)
