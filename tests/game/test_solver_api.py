import json
import unicodedata
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.benchmarks.advice import follow_suggestions
from game.benchmarks.harness import Client
from solver.engine.evaluation import evaluate
from solver.engine.rules import Row, fits, hard_mode_breach
from solver.results import store_for
from solver.results.lexicons import lexicon_for
from tests.support.api import assert_error, post
from wordbank.editing import WordEdit, edit_bank


def rows_of(*typed):
    return [dict(zip(("guess", "result"), row.split(":"), strict=True)) for row in typed]


@pytest.fixture
def ask(client):
    def send(*rows, prefix="", **extra):
        response = post(client, f"{prefix}/api/solver", rows=rows_of(*rows), **extra)
        assert response.status_code == 200, response.content
        return response.json()

    return send


@pytest.fixture
def solve(ask, small_banks):
    return ask


def test_a_whole_reply(solve):
    assert solve("limit:xyxxg") == {
        "count": 1,
        "candidates": ["input"],
        "pool": "answers",
        "fellBack": False,
        "withheld": False,
        "otherCount": 0,  # unfit has its i where the grey one stood
        "others": [],
        "known": {
            "correct": [None, None, None, None, "t"],
            "present": {"i": [1, 3]},
            "absent": ["l", "m"],
            "minCounts": {"i": 1, "t": 1},
            "exactCounts": {"i": 1},
        },
        "suggestions": [],
        "best": {
            "word": "input",
            "isCandidate": True,
            "expectedGuesses": 1,
            "proven": True,
            "guaranteed": True,
            "winChance": 1,
            "everyday": True,
        },
        "suggestedGuess": "input",
        "bestLetters": [{"letter": letter, "share": 1} for letter in "npu"],
        "guessesLeft": 5,
        "solved": False,
    }


def test_the_best_guess_may_be_a_probe_but_not_in_hard_mode(solve):
    free, hard = solve("zatch:xgggg"), solve("zatch:xgggg", hardMode=True)
    assert free["best"] == {
        "word": "climb",
        "isCandidate": False,
        "expectedGuesses": 2,
        "proven": True,
        "guaranteed": True,
        "winChance": 1,
        "everyday": False,
    }
    assert (hard["best"]["isCandidate"], hard["best"]["expectedGuesses"]) == (True, 2.5)
    assert [suggestion["expectedLeft"] for suggestion in free["suggestions"]] == [2.5] * 3
    assert {letter["letter"]: letter["share"] for letter in free["bestLetters"]} == dict.fromkeys("bmw", 0.25)


@pytest.mark.parametrize(("rows", "guaranteed"), [(2, True), (3, False)])
def test_a_guarantee_counts_the_guesses_left(solve, rows, guaranteed):
    assert solve(*["zatch:xgggg"] * rows, hardMode=True)["best"]["guaranteed"] is guaranteed


def test_other_words_are_in_view_or_in_the_pool_and_blocked_words_are_neither(solve):
    likely, every = solve("zztch:xxggg"), solve("zztch:xxggg", pool="all")
    assert (likely["count"], likely["otherCount"], set(likely["others"])) == (4, 2, {"hatch", "patch"})
    assert (every["count"], every["otherCount"], every["pool"], every["fellBack"]) == (6, 0, "all", False)
    assert "bitch" not in json.dumps([likely, every, solve(pool="all")])
    assert solve("bitch:ggggg")["conflict"]["kind"] == "withheld"
    assert (likely["withheld"], solve("zatch:xgggg")["withheld"]) == (True, False)


def test_weights_order_the_words_and_a_curators_edit_reaches_the_advice(solve):
    def chances():
        reply = solve("zatch:xgggg", pool="weighted")
        return dict(zip(reply["candidates"], reply["chances"], strict=True))

    assert list(chances().values()) == pytest.approx([1 / 4.1] * 4 + [0.05 / 4.1] * 2)
    assert solve("zatch:xgggg", everyday=True)["suggestedGuess"] != "climb"
    edit_bank("en", [WordEdit("patch", weight=0.45), WordEdit("climb", everyday=True)])
    assert list(chances().items())[4] == ("patch", pytest.approx(0.1))
    assert solve("zatch:xgggg", everyday=True)["suggestedGuess"] == "climb"


def test_avoided_words_go_in_as_typed_and_an_empty_list_says_why(solve):
    assert solve("zatch:xgggg", avoid=[" CLIMB", "match"])["count"] == 3
    assert solve("limit:xyxxg", avoid=["input"])["conflict"]["kind"] == "avoided"


def test_an_idea_is_scored_beside_the_best(solve):
    assert solve("zatch:xgggg", consider="BATCH")["considered"] == {
        "word": "batch",
        "isCandidate": True,
        "legal": True,
        "listed": True,
        "bits": pytest.approx(0.8113, abs=1e-4),
        "expectedLeft": 2.5,
        "expectedGuesses": 2.5,
        "guaranteed": True,
        "winChance": 1,
    }
    idea = solve("zatch:xgggg", consider="blmph", hardMode=True, pool="weighted")["considered"]
    assert (idea["legal"], idea["listed"], idea["isCandidate"]) == (False, False, False)


def test_plurals_come_last_among_the_other_words(solve):
    assert set(solve()["others"][-2:]) == {"geese", "cakes"}


def test_it_falls_back_when_no_target_fits(solve):
    reply = solve("zzzit:xxxgg")
    assert (reply["pool"], reply["fellBack"], set(reply["candidates"])) == ("all", True, {"limit", "unfit"})
    assert (reply["otherCount"], "conflict" in reply) == (0, False)


def test_a_solved_board_names_its_word(solve):
    reply = solve("crane:ggggg")
    assert (reply["solved"], reply["candidates"], reply["suggestedGuess"]) == (True, ["crane"], "crane")
    assert solve("crane:ggggg", "slate:ggggg")["solved"] is False


@pytest.mark.parametrize(
    ("rows", "kind", "culprits", "english"),
    [
        (["zzzzz:xxxxx", "crane:ggggy"], "impossible_colouring", [1], "colours in row 2."),
        (["speed:xxxyx"], "impossible_colouring", [0], "colours in row 1."),
        (["crane:gxxxx", "zzzzz:xxxxx", "cloud:xxxxx"], "contradiction", [0, 2], "Rows 1 and 3 contradict"),
        (["abzzz:yyxxx", "cdzzz:yyxxx", "efzzz:yyxxx"], "contradiction", [0, 1, 2], "Rows 1, 2 and 3 "),
        (["zzzzz:xxxxx", "quick:gxxxx"], "unknown_word", [1], "fits row 2."),
        (["wzzzz:gxxxx", "zzzzy:xxxxg"], "unknown_word", [0, 1], "fits rows 1 and 2."),
    ],
)
def test_when_nothing_fits_it_says_why(solve, rows, kind, culprits, english):
    reply = solve(*rows)
    assert (reply["conflict"]["kind"], reply["conflict"]["rows"]) == (kind, culprits)
    assert english in reply["conflict"]["message"]
    assert (reply["count"], reply["best"], reply["suggestedGuess"]) == (0, None, None)
    assert (reply["pool"], reply["fellBack"], reply["bestLetters"]) == ("answers", False, [])


def test_russian_words_go_in_as_typed_and_sentences_come_out_in_russian(solve):
    assert solve(unicodedata.normalize("NFD", " АКТЁР :GGGGG"), prefix="/ru")["candidates"] == ["актер"]
    assert solve(prefix="/ru")["hint"].startswith("Начните со слова")
    conflict = solve("книга:gxxxx", "кусты:xxxxx", prefix="/ru")["conflict"]
    assert conflict["message"].startswith("Строки 1 и 2 противоречат")


@pytest.mark.parametrize("hard", [False, True])
def test_the_empty_board_offers_the_entropy_pick_until_the_best_opener_is_cached(solve, small_banks, hard):
    cold = solve(hardMode=hard)
    assert (cold["best"]["expectedGuesses"], cold["best"]["proven"]) == (None, False)
    assert cold["suggestedGuess"] == evaluate(lexicon_for(small_banks["en"]), "entropy").opener

    store_for(small_banks["en"]).fill_optimal(hard)
    warm, optimal = solve(hardMode=hard), evaluate(lexicon_for(small_banks["en"]), "optimal", hard=hard)
    assert (warm["best"]["word"], warm["best"]["expectedGuesses"]) == (optimal.opener, optimal.mean)
    assert (warm["best"]["guaranteed"], warm["best"]["proven"]) == (True, False)
    assert optimal.opener.upper() in warm["hint"]
    assert solve(hardMode=not hard)["best"]["expectedGuesses"] is None
    assert "hint" not in solve("zzzzz:xxxxx")


def test_an_edit_reaches_the_remembered_empty_board(solve):
    word = solve()["suggestedGuess"]
    edit_bank("en", [WordEdit(word, blocked=True)])
    assert word not in json.dumps(solve()).lower()


def test_a_result_may_be_an_array(client, solve):
    as_array = post(client, "/api/solver", rows=[{"guess": "limit", "result": list("xyxxg")}])
    assert as_array.json() == solve("limit:xyxxg")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"rows": None},
        {"rows": "crane"},
        {"rows": {"guess": "crane", "result": "xxxxx"}},
        {"rows": [None]},
        {"rows": ["crane"]},
        {"rows": [{"guess": "crane"}]},
        {"rows": [{"guess": 12345, "result": "xxxxx"}]},
        {"rows": rows_of("crane:xxxxx") * 13},
        *(
            {"rows": [{"guess": "crane", "result": result}]}
            for result in ("", "xxxx", "xxxxxx", "xxxxb", 22222, None, {}, ["xxxxx"], [0] * 5, [[]] * 5)
        ),
        {"rows": [{"guess": "crane", "result": ["xx", "x", "x", "x", ""]}]},
        {"rows": [], "pool": "some"},
        {"rows": [], "pool": ["all"]},
        {"rows": [], "hardMode": "yes"},
        {"rows": [], "everyday": 1},
        {"rows": [], "avoid": "crane"},
        {"rows": [], "avoid": ["crane"] * 51},
        {"rows": [], "consider": ["crane"]},
    ],
)
def test_a_malformed_request_is_refused(client, small_banks, body):
    assert_error(post(client, "/api/solver", **body), 400, "invalid_request")


@pytest.mark.parametrize("guess", ["cran", "cranes", "книга", "cr4ne"])
def test_a_guess_is_five_letters_of_the_alphabet(client, small_banks, guess):
    assert_error(post(client, "/api/solver", rows=rows_of(f"{guess}:xxxxx")), 400, "invalid_word")


def test_on_the_shipped_bank_replies_are_capped_legal_and_owe_nothing_to_earlier_ones(ask, shipped_snapshots):
    bank, row = shipped_snapshots["en"], Row("fuzzy", "xxxxg")
    first = ask("fuzzy:xxxxg", hardMode=True)
    every = ask("qqqqq:xxxxx", pool="all")
    assert ask("fuzzy:xxxxg", hardMode=True) == first
    assert first["count"] + first["otherCount"] == sum(fits(word, [row]) for word in bank.playable)
    assert hard_mode_breach(first["suggestedGuess"], [row]) is None
    assert (len(first["others"]), len(first["bestLetters"]), len(every["candidates"])) == (20, 10, 200)
    scores = list(map(lexicon_for(bank).letter_score, every["candidates"]))
    assert scores == sorted(scores, reverse=True)
    assert (every["best"]["expectedGuesses"], len(every["suggestions"])) == (None, 3)


@pytest.mark.parametrize(("code", "hard"), [("en", True), ("ru", False)])
@pytest.mark.slow
def test_following_the_suggestions_wins_like_optimal_play(shipped_snapshots, settings, code, hard):
    """The `advice` benchmark plays both modes in both languages."""
    settings.ALLOWED_HOSTS = ["127.0.0.1"]
    lexicon = lexicon_for(shipped_snapshots[code])
    store_for(shipped_snapshots[code]).fill_optimal(hard)
    games = follow_suggestions(Client(shipped_snapshots[code]), lexicon.targets, hard=hard)
    assert games.wins == len(lexicon.targets)
    optimal = evaluate(lexicon, "optimal", opener=games.opener, hard=hard)
    assert games.mean == pytest.approx(optimal.mean, abs=0.005)


def command(*arguments):
    output = StringIO()
    call_command("solve", *arguments, stdout=output, stderr=StringIO())
    return output.getvalue()


def test_the_command_prints_the_same_json(solve):
    expected = solve("zatch:xgggg", pool="all", hardMode=True)
    assert json.loads(command("ZATCH:XGGGG", "--all", "--hard", "--json")) == expected
    expected = solve("zatch:xgggg", pool="weighted", everyday=True, avoid=["match", "batch"])
    options = ["--weighted", "--everyday", "--avoid", "MATCH", "--avoid", "batch", "--json"]
    assert json.loads(command("zatch:xgggg", *options)) == expected
    assert json.loads(command("--language", "ru", "--json"))["count"] == 6


@pytest.mark.parametrize(
    ("rows", "phrases"),
    [
        ([], ["Likely answers (12)", "Other words (13)"]),
        (["zatch:xgggg"], ["CLIMB (a probe", "Proven best", "2.00 guesses", "0.81 bits"]),
        (["zatch:xgggg"] * 5, ["not certain"]),
        (["limit:gxxxx"], ["No word we know"]),
        (["zzzit:xxxgg"], ["No likely answer fits", "Valid words (2)"]),
        (["zztch:xxggg", "--weighted"], ["catch:24%", "hatch:1%", "withheld"]),
        (["crane:ggggg"], ["Solved: CRANE"]),
    ],
)
def test_the_command_explains_itself(small_banks, rows, phrases):
    output = " ".join(command(*rows).split())
    assert [phrase for phrase in phrases if phrase not in output] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["crane"], "GUESS:RESULT"),
        (["crane:xxxx"], "five of g"),
        (["книга:xxxxx"], "--language"),
        (["crane:xxxxx"] * 13, "at most 12"),
        (["--avoid", "cat"], "not five"),
        (["--all", "--weighted"], "not allowed"),
        (["--language", "xx"], "no language"),
    ],
)
def test_the_command_names_the_cause_of_bad_input(small_banks, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        command(*arguments)
