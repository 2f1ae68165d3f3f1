"""Shipped banks of other lengths arrive once the site is up, and only once."""

import json
from contextlib import nullcontext

import pytest

from tests.support import banks
from tests.support.lengths import SIX_LETTER_HINTS, english_six
from tests.support.postgres import Postgres
from tests.support.site import Site, wait_until
from wordbank.bankfile import render_bank_file


@pytest.mark.parametrize("database", [nullcontext, Postgres], ids=["sqlite", "postgres"])
def test_two_workers_load_a_bank_between_them_after_a_killed_start(tmp_path, database):
    for key, bank in {"en": banks.english(), "en-6": english_six()}.items():
        (tmp_path / f"word-bank-{key}.json").write_text(render_bank_file(bank))
    with database() as server:
        site = Site(
            tmp_path,
            prepared=False,
            serve_options=("--workers", "2"),
            DJANGO_SETTINGS_MODULE="tests.solver.caching.settings",
            SHIPPED_LENGTHS="5,6",
            DATABASE_URL=server.url() if server else "",
        )
        with site:
            assert "word-bank-en-6.json" not in site.log.read_text().partition("Fivefold is at")[0]
        with site:
            wait_until(lambda: site.request("/6/api/daily")[0] == 200, "the six-letter bank")
            dump = site.run("dump_wordbank", "--language", "en", "--length", "6")
    assert dump.stderr == ""
    assert [target["word"] for target in json.loads(dump.stdout)["targets"]] == list(SIX_LETTER_HINTS)
    assert "Traceback" not in site.log.read_text()
