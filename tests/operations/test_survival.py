"""Crashes, outages and bad settings, against real processes."""

import itertools
import json
import os
import signal
import socket
import sqlite3
import string
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.support.postgres import Postgres
from tests.support.site import MANAGE, Site, end_process_group, wait_until

SEALED_WORD_ID = """
    SELECT word_id FROM game_dailypuzzle JOIN wordbank_target AS target ON target.id = target_id
    JOIN wordbank_language AS language ON language.id = target.language_id WHERE code = 'en' AND sealed
"""


def database_of(site):
    return site.data / "fivefold.sqlite3"


def dump(site):
    return json.loads(site.run("dump_wordbank", "--language", "en").stdout)


@pytest.mark.parametrize("moment", ["Migrating", "Loading word-bank-en", "Loading word-bank-ru"])
def test_a_first_start_that_is_killed_starts_whole_next_time(tmp_path, moment):
    site = Site(tmp_path, prepared=False)
    site.start()
    wait_until(lambda: moment in site.log.read_text(), moment)
    site.stop()
    with site:
        assert site.api("/api/validate/crane")["valid"]
        assert site.api("/ru/api/validate/книга")["valid"]


def test_killing_only_the_main_process_frees_the_port(tmp_path):
    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", site.port)) != 0

    with Site(tmp_path, serve_options=("--workers", 2)) as site:
        site.server.kill()
        wait_until(port_is_free, "the workers to follow their parent")
        site.server.wait()
        with site:
            assert site.api("/api/daily")["wordId"] >= 0


def test_an_import_killed_in_mid_write_is_absent(tmp_path):
    site = Site(tmp_path)
    before = dump(site)
    words = map("".join, itertools.product(string.ascii_lowercase, repeat=5))
    big = tmp_path / "big.json"
    big.write_text(json.dumps({"targets": [], "guessable": list(itertools.islice(words, 150_000))}))
    importer = site.spawn("load_wordbank", big, "--language", "en")
    journal = database_of(site).with_name("fivefold.sqlite3-wal")
    wait_until(lambda: journal.exists() and journal.stat().st_size > 1_000_000, "the import to be writing")
    end_process_group(importer)
    assert importer.returncode == -signal.SIGKILL
    with site:
        assert not site.api("/api/validate/aaaaa")["valid"]
    assert dump(site) == before


def test_serve_backs_up_sqlite_before_a_migration_and_only_then(tmp_path):
    site = Site(tmp_path, prepared=False)
    backups = site.data / "backups"
    with site:
        assert not backups.exists()
    site.run("migrate", "sessions", "zero")
    with site:
        [backup] = backups.iterdir()
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT count(*) FROM wordbank_language").fetchone() == (2,)
        assert not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchall()


@contextmanager
def frozen(postgres):
    """It accepts connections, and never answers them."""
    pid = int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_with_the_database_locked_frozen_or_down_games_go_on_and_the_site_recovers(tmp_path):
    with Postgres() as postgres, Site(tmp_path, DATABASE_URL=postgres.url()) as site:
        word_id = site.api("/ru/api/daily")["wordId"]
        site.stop()
        with psycopg.connect(postgres.url()) as importer:
            importer.execute("SELECT 1 FROM wordbank_language FOR UPDATE")
            site.start()
            site.wait()
            assert site.api("/ru/api/daily")["wordId"] == word_id

        with frozen(postgres), ThreadPoolExecutor(100) as pool:
            checks = [pool.submit(site.api, "/healthz") for _ in range(100)]
            assert site.api("/api/guess", {"wordId": 0, "guess": "soare", "tryNo": 1})["status"] == "playing"
            assert "unreachable" in {check.result()["database"] for check in checks}

        postgres.stop()
        status, health = site.request("/healthz")
        assert (status, health["status"], health["database"]) == (200, "degraded", "unreachable")
        assert site.request("/ru/")[0] == 200
        assert site.api("/ru/api/daily")["wordId"] == word_id
        ending = site.api("/ru/api/guess", {"wordId": word_id, "guess": "книга", "tryNo": 6})
        assert len(ending["replays"]) == 4
        assert site.api("/api/play-again", {})["wordId"] >= 0
        assert site.request("/api/guess", {"wordId": 10**6, "guess": "crane", "tryNo": 1})[0] == 404
        assert site.request("/api/word-reports", {"word": "zzzzz"})[1]["code"] == "unavailable"

        postgres.start()
        (tmp_path / "new.txt").write_text("zzzzz\n")
        site.run("load_wordbank", "new.txt", "--language", "en", "--as", "guesses")
        wait_until(lambda: site.api("/api/validate/zzzzz")["valid"], "the edit to reach the server")
        assert site.api("/healthz")["status"] == "ok"


def assert_one_line(done, *words):
    [line] = (done.stdout + done.stderr).splitlines()
    assert done.returncode != 0
    assert all(word in line for word in words), line


def test_a_busy_port_gets_one_line(site, tmp_path):
    assert_one_line(
        Site(tmp_path, prepared=False).run("serve", "--port", site.port, check=False),
        str(site.port),
        "--port",
    )


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    site = Site(tmp_path, prepared=False, FIVEFOLD_DATA_DIR=str(tmp_path / "file" / "data"))
    assert_one_line(site.run("serve", check=False), "data folder", "FIVEFOLD_DATA_DIR")


@pytest.mark.parametrize(("room", "cause"), [(10, "secret key"), (20_000, "database")])
def test_a_first_start_on_a_full_disk_gets_one_line(tmp_path, room, cause):
    site = Site(tmp_path, program=("prlimit", f"--fsize={room}", *MANAGE), prepared=False)
    site.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    assert_one_line(site.run("serve", "--port", site.port, check=False), cause, "FIVEFOLD_DATA_DIR")


def test_an_env_file_in_utf_16_gets_one_line(tmp_path):
    (tmp_path / ".env").write_text("DEBUG=off", encoding="utf-16")
    assert_one_line(Site(tmp_path, prepared=False).run("serve", check=False), ".env", "UTF-8")


def test_the_first_account_can_be_made_before_the_first_start(tmp_path):
    made = Site(tmp_path, prepared=False).run(
        "createsuperuser", "--no-input", "--username", "owner", "--email", "o@example.org"
    )
    assert "created" in made.stdout


def test_a_site_starts_and_serves_a_new_day_while_an_import_holds_the_lock(tmp_path):
    """The last days are not even recorded, as when the site has been stopped for a while."""
    site = Site(tmp_path)
    site.prepare()
    with closing(sqlite3.connect(database_of(site), timeout=60)) as importer:
        importer.executescript("DELETE FROM game_dailypuzzle WHERE date >= date('now', '-3 days')")
        importer.execute("BEGIN IMMEDIATE")
        with site, ThreadPoolExecutor(8) as pool:
            reports = [pool.submit(site.request, "/api/word-reports", {"word": "zzzzz"}) for _ in range(8)]
            wait_until(lambda: sum(report.done() for report in reports) == 7, "all but one to be refused")
            assert site.api("/api/guess", {"wordId": 0, "guess": "soare", "tryNo": 1})["status"] == "playing"
            assert site.api("/api/play-again", {})["wordId"] >= 0
            served = site.api("/api/daily")
            importer.rollback()
            assert sorted(report.result()[0] for report in reports) == [204] + [503] * 7
            query = f"{SEALED_WORD_ID} AND date = '{served['date']}'"
            sealed = wait_until(lambda: importer.execute(query).fetchall(), "the watcher to seal the day")
    assert sealed == [(served["wordId"],)]


def test_a_bad_option_gets_one_line(tmp_path):
    assert_one_line(Site(tmp_path, prepared=False).run("serve", "--workers", "0", check=False), "--workers")


def test_commands_print_russian_in_an_ascii_locale(tmp_path):
    site = Site(tmp_path, PYTHONIOENCODING="ascii")
    assert "книга" in site.run("dump_wordbank", "--language", "ru").stdout


def test_a_damaged_database_gets_one_line(tmp_path):
    site = Site(tmp_path, prepared=False)
    database_of(site).parent.mkdir()
    database_of(site).write_text("not a database at all" * 100)
    assert_one_line(site.run("serve", "--port", site.port, check=False), "not a database")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgres://user:hunter2@127.0.0.1:{closed}/words"),
        ("REDIS_URL", "127.0.0.1:{closed}"),
        ("NUM_PROXIES", "one"),
        ("RATE_LIMITS", "maybe"),
    ],
)
def test_a_wrong_setting_gets_one_line_without_its_password(tmp_path, name, value):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        site = Site(tmp_path, prepared=False, **{name: value.format(closed=not_listening.getsockname()[1])})
        done = site.run("serve", "--port", site.port, check=False)
    assert_one_line(done, name)
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_says_what_to_do_next_and_stops_cleanly(tmp_path, stop):
    with Site(tmp_path) as site:
        site.server.send_signal(stop)
        assert site.server.wait(60) == 0
    assert site.url in site.log.read_text()
    assert "createsuperuser" in site.log.read_text()
    assert "Traceback" not in site.log.read_text()


def test_the_documented_production_settings_pass_the_deploy_check(tmp_path):
    site = Site(tmp_path, prepared=False)
    for name in ("HTTPS", "NUM_PROXIES", "ALLOWED_HOSTS"):
        del site.environment[name]
    (tmp_path / ".env").write_text("HTTPS=on\nNUM_PROXIES=1\nALLOWED_HOSTS=words.example.org\n")
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout
