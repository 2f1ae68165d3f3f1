import json
from collections import Counter
from io import StringIO
from math import log2

import pytest
from django.core.management import call_command

from solver.engine.rules import feedback
from solver.results import store_for
from tests.support.api import assert_error
from tests.support.banks import ENGLISH_HINTS
from wordbank.editing import WordEdit, edit_bank


@pytest.fixture
def get(client, small_banks):
    def send(route, prefix="", **query):
        response = client.get(f"{prefix}/api/{route}", query)
        assert response.status_code == 200, response.content
        return response.json()

    return send


def from_command(*arguments):
    output = StringIO()
    call_command("openers", *arguments, "--json", stdout=output, stderr=StringIO())
    return json.loads(output.getvalue())


def words_and_scores(reply):
    return [{"word": opener["word"], "score": opener["score"]} for opener in reply["openers"]]


@pytest.mark.parametrize("worst", [False, True])
@pytest.mark.parametrize("by", ["bits", "remaining", "positional", "letters"])
def test_a_ranking_is_the_commands(get, by, worst):
    reply = get("openers", by=by, top=5, worst=worst)
    assert words_and_scores(reply) == from_command("--by", by, "--top", "5", *["--worst"] * worst)
    assert (reply["pending"], reply["ranked"], reply["words"], reply["poolBits"]) == (False, 25, 12, log2(12))


def test_the_default_is_the_ten_with_the_most_bits(get):
    assert words_and_scores(get("openers")) == from_command("--by", "bits", "--top", "10")


def test_the_ranking_by_guesses_is_pending_until_it_is_whole(get, small_banks):
    store = store_for(small_banks["en"])
    assert (get("openers", by="guesses")["openers"], get("openers", by="guesses")["pending"]) == ([], True)
    *most, last = store.fill_shortlists().ranked
    for opener in most:
        store.fill_total(opener, hard=False)
    assert get("openers", by="guesses")["pending"] is True
    store.fill_total(last, hard=False)
    reply = get("openers", by="guesses", top=100)
    assert (words_and_scores(reply), reply["pending"]) == (
        from_command("--by", "guesses", "--top", "100"),
        False,
    )
    assert get("openers", by="guesses", top=1, worst=True)["openers"] == reply["openers"][-1:]


@pytest.mark.parametrize("pool", ["answers", "all"])
def test_a_looked_up_word_agrees_with_the_definitions_and_the_rankings(get, small_banks, pool):
    answers = small_banks["en"].playable if pool == "all" else ENGLISH_HINTS
    reply, sizes = get("openers/ CLIMB", pool=pool), Counter(feedback("climb", word) for word in answers)
    assert (reply["word"], reply["groups"], reply["words"]) == ("climb", sizes, len(answers))
    assert reply["bits"] == pytest.approx(
        sum(s / len(answers) * log2(len(answers) / s) for s in sizes.values())
    )
    assert reply["expectedLeft"] == pytest.approx(sum(size**2 for size in sizes.values()) / len(answers))
    assert reply["positional"] == sum(feedback("climb", word).count("g") for word in answers)
    assert reply["rank"] == reply["ranks"]["bits"]
    for by, rank in reply["ranks"].items():
        listed = get("openers", by=by, top=100, pool=pool)["openers"][rank - 1]
        assert (listed["word"], listed["bits"]) == ("climb", pytest.approx(reply["bits"]))


def test_letters_are_counted_by_place_with_and_without_plurals(get):
    def letter(name, **query):
        reply = get("letters", **query)
        [counted] = [each for each in reply["letters"] if each["letter"] == name]
        return reply["words"], counted["total"], counted["byPosition"]

    assert letter("b") == (12, 3, [1, 1, 1, 0, 0])
    assert letter("z") == (12, 0, [0] * 5)
    assert letter("k", pool="all") == (25, 1, [0, 0, 1, 0, 0])
    assert letter("k", pool="all", plurals="false") == (23, 0, [0] * 5)
    totals = [each["total"] for each in get("letters", prefix="/ru")["letters"]]
    assert (len(totals), sum(totals), totals) == (32, 30, sorted(totals, reverse=True))


def test_every_figure_follows_an_edit(client, get):
    best = get("openers")["openers"][0]["word"]
    edit_bank("en", [WordEdit(best, blocked=True)])
    assert best not in json.dumps(get("openers", top=100))
    assert get("letters", pool="all")["words"] == 24
    assert_error(client.get(f"/api/openers/{best}"), 400, "blocked_word")


@pytest.mark.parametrize(
    ("route", "code"),
    [
        ("openers?by=luck", "invalid_request"),
        ("openers?top=0", "invalid_request"),
        ("openers?top=101", "invalid_request"),
        ("openers?top=many", "invalid_request"),
        ("openers?worst=perhaps", "invalid_request"),
        ("openers?by=guesses&pool=all", "invalid_request"),
        ("openers/crane?pool=some", "invalid_request"),
        ("openers/zzzzz", "not_in_word_list"),
        ("openers/cran", "invalid_word"),
        ("openers/cr/ne", "invalid_word"),
        ("letters?plurals=some", "invalid_request"),
    ],
)
def test_a_bad_query_is_refused(client, small_banks, route, code):
    assert_error(client.get(f"/api/{route}"), 400, code)
