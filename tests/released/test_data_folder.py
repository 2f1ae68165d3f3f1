"""A data folder that a release left, curated and played, opens whole on today's code."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import requests

from tests.support.site import Site
from wordbank.bankfile import bank_file_from

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql.xz"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def recorded(release):
    return json.loads(lzma.decompress((release / "replies.json.xz").read_bytes()))


@pytest.fixture(scope="module")
def upgraded(release, recorded, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("released"), prepared=False)
    site.data.mkdir()
    (site.data / "secret-key").write_text(recorded["secretKey"])
    with closing(sqlite3.connect(site.data / "fivefold.sqlite3")) as database:
        database.executescript(lzma.decompress((release / "database.sql.xz").read_bytes()).decode())
    with site:
        yield site


def test_served_days_keep_their_words(upgraded, recorded):
    assert {path: upgraded.api(path)["wordId"] for path in recorded["days"]} == recorded["days"]


def test_a_challenge_link_still_plays(upgraded, recorded):
    token = recorded["challenge"]
    assert upgraded.api(f"/api/challenges/{token}")["clue"] == "Sour"
    assert upgraded.api("/api/guess", {"challenge": token, "guess": "lemon", "tryNo": 1})["status"] == "won"


@pytest.mark.parametrize("code", ["en", "ru"])
def test_ids_and_curation_survive(upgraded, recorded, code):
    before = bank_file_from(recorded["dumps"][code])
    after = bank_file_from(json.loads(upgraded.run("dump_wordbank", "--language", code).stdout))
    ids = [target.word for target in before.targets]
    assert [target.word for target in after.targets[: len(ids)]] == ids
    assert {mark: after.curated[mark] for mark in before.curated} == before.curated

    curated = {word for words in before.curated.values() for word in words}
    assert curated
    assert [t for t in after.targets if t.word in curated] == [t for t in before.targets if t.word in curated]
    for name in ("guessable", "blocked", "removed"):
        assert curated.intersection(getattr(after, name)) == curated.intersection(getattr(before, name))


def test_a_curator_signs_in_to_the_same_history_pins_and_reports(upgraded):
    with requests.Session() as anna:
        admin = f"{upgraded.url}/admin/"
        anna.get(f"{admin}login/")
        login = {"username": "anna", "password": "seven green geese"}
        anna.post(f"{admin}login/", login | {"csrfmiddlewaretoken": anna.cookies["csrftoken"]})
        assert "edits.csv" in anna.get(f"{admin}wordbank/revision/").text
        assert "2035-06-01" in anna.get(f"{admin}game/dailypuzzle/?language=en").text
        assert "qwxyz" in anna.get(f"{admin}game/wordreport/").text


def test_its_dumps_load_into_a_new_site(recorded, tmp_path):
    site = Site(tmp_path, prepared=False)
    (tmp_path / "ru.json").write_text(json.dumps(recorded["dumps"]["ru"]))
    site.run("load_wordbank", "ru.json")
    restored = bank_file_from(json.loads(site.run("dump_wordbank", "--language", "ru").stdout))
    assert restored.targets == bank_file_from(recorded["dumps"]["ru"]).targets
