import json
import re
from io import StringIO

import pytest
from django.core.management import call_command

from game.templatetags.shell import PAGES
from solver import library
from solver.warming.jobs import Job
from solver.warming.running import run as run_job
from solver.warming.triggers import keep_key_warm
from tests.support.api import assert_error, post

pytestmark = pytest.mark.usefixtures("six_letters", "cold_cache")


def site_of(client, path):
    return json.loads(re.search(r'<script id="site"[^>]*>(.*?)</script>', client.get(path).text)[1])


def test_the_prefix_picks_the_bank_for_every_page(client):
    for page in PAGES.keys() - {"play"}:
        assert site_of(client, f"/6/{page}")["wordLength"] == 6
    site = site_of(client, "/6/")
    assert [site[name] for name in ("code", "language", "prefix", "languagePrefix")] == [
        "en-6",
        "en",
        "/6/",
        "/",
    ]
    assert [bank["prefix"] for bank in site["banks"]] == ["/", "/6/", "/ru/"]
    assert 'href="/ru/solver" hreflang="ru"' in client.get("/6/solver").text
    manifests = [client.get(f"{prefix}manifest.webmanifest").json() for prefix in ("/", "/6/", "/ru/")]
    assert [(each["name"], each["start_url"], each["description"]) for each in manifests] == [
        ("Fivefold", "/", "A five-letter word every day"),
        ("Fivefold 6", "/6/", "A six-letter word every day"),
        ("Fivefold RU", "/ru/", "Слово из пяти букв каждый день"),
    ]


def test_other_spellings_of_a_prefix_lead_to_it_and_one_with_no_bank_is_not_found(client):
    moved = {"/6": "/6/", "/5/": "/", "/ru/5/solver?v=1": "/ru/solver?v=1", "/5//archive": "/archive"}
    assert {path: client.get(path)["Location"] for path in moved} == moved
    assert client.get("/5/api/daily").json()["length"] == 5
    for path in ("/7/", "/ru/6/", "/en-6/", "/6/admin/", "/6/6/"):
        assert client.get(path).status_code == 404
    for path in ("/7/api/daily", "/ru/6/api/daily", "/12/api/daily", "/6/api/nothing"):
        assert_error(client.get(path), 404, "not_found")


def test_the_api_plays_and_analyses_six_letters(client, six_letters):
    assert client.get("/6/api/daily").json()["length"] == 6
    assert post(client, "/6/api/play-again").json()["length"] == 6
    word_id = next(target.word_id for target in six_letters.targets if target.word == "letter")
    assert_error(post(client, "/6/api/guess", wordId=word_id, guess="crane", tryNo=1), 400, "invalid_word")
    won = post(client, "/6/api/guess", wordId=word_id, guess="letter", tryNo=2).json()
    assert (won["status"], won["meaning"], len(won["replays"])) == ("won", "it comes by post", 4)

    advice = post(client, "/6/api/solver", rows=[{"guess": "butter", "result": "xxgggg"}]).json()
    assert (advice["candidates"], advice["known"]["correct"]) == (["letter"], [None, None, *"tter"])
    assert post(client, "/6/api/solver", rows=[{"guess": "butter", "result": "gggggg"}]).json()["solved"]
    short = post(client, "/6/api/solver", rows=[{"guess": "butter", "result": "ggggg"}])
    assert "Give 6 of g" in short.json()["error"]
    review = post(client, "/6/api/review", wordId=word_id, guesses=["butter", "letter"]).json()
    assert [turn["wordsAfter"] for turn in review["turns"]] == [1, 0]
    assert client.get("/6/api/openers/planet").json()["groups"]["gggggg"] == 1
    assert len(client.get("/6/api/letters").json()["letters"][0]["byPosition"]) == 6


def test_commands_take_the_length_from_a_flag_or_from_the_files(tmp_path):
    def run(*arguments):
        call_command(*arguments, "--json", stdout=(out := StringIO()), stderr=StringIO())
        return json.loads(out.getvalue())

    assert run("solve", "butter:xxgggg", "--length=6")["candidates"] == ["letter"]
    assert run("validate_targets", "--language=en", "--length=6") == {
        "en-6": {"targets": 8, "unsolvable": []}
    }
    assert run("warm_cache", "--language=en", "--length=6") == {"en-6": {"targets": 8, "cached": 8}}
    (path := tmp_path / "words.txt").write_text("absolute\nelephant\nmountain\n")
    assert run("evaluate", "--strategy=optimal", f"--answers={path}", f"--guesses={path}")["total"] == 5


def test_upkeep_warms_another_length_last_and_without_its_ranking(six_letters):
    assert keep_key_warm("en-6")
    jobs = run_job(Job("bank", "en-6"))
    assert "rank" not in {job.kind for job in jobs}
    assert min(job.priority for job in jobs) > Job("optimal", "en").priority


def test_the_library_takes_any_length():
    assert library.feedback("sun", "nut") == "xgy"
    assert library.from_words(["bake", "cake", "lake"]).advise("bake:xggg cake:xggg").best.word == "lake"
    assert {len(word) for word in library.load("ru", length=4).answers} == {4}
    with pytest.raises(ValueError, match="4 to 8 letters, not 3"):
        library.from_words(["sun"])


def test_the_difficulty_page_shows_another_length_when_it_is_chosen(admin_client):
    def shown(query):
        context = admin_client.get(f"/admin/solver/difficulty/{query}").context
        listed = {target.language.code for target in context["cl"].result_list}
        return listed, {card["bank"].code for card in context["coverage"]}

    assert shown("") == ({"en", "ru"}, {"en", "ru"})
    assert shown("?language=en-6") == ({"en-6"}, {"en-6"})
