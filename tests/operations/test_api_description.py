import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command


def test_the_schema_is_valid_and_generates_without_a_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/guess:" in (tmp_path / "schema.yaml").read_text()


def test_simultaneous_first_requests_all_get_the_whole_schema(site, client):
    paths = ["/api/schema?lang=ru", "/api/schema?lang=ru&format=json"] * 16
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(site.request, paths))
    assert replies == [(200, client.get(path).text) for path in paths]


def assert_conforms(schema, url, folder, *options):
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", schema, "--url", url, *options),
        *("--seed", "1", "--max-examples", "25", "--generation-database", "none"),
        # A schema cannot say which words are listed or which ids exist, so well-formed input may be refused.
        *("--checks", "all", "--exclude-checks", "positive_data_acceptance"),
    ]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("prefix", ["", "/ru"])
def test_schemathesis_finds_no_server_error_and_no_mismatch(site, tmp_path, prefix):
    assert_conforms(f"{site.url}/api/schema", site.url + prefix, tmp_path)


def test_the_replies_to_real_words_match_the_schema_too(site, tmp_path):
    """Random text is hardly ever a word, so by itself the fuzzer would see little but refusals."""
    schema = site.request("/api/schema?format=json")[1]
    words = json.dumps(["crane", "store", "geese", "match", "fuzzy", "zzzzz"])
    assert '"format": "word"' in schema
    (tmp_path / "schema.json").write_text(schema.replace('"format": "word"', f'"enum": {words}'))
    assert_conforms("schema.json", site.url, tmp_path, "--mode", "positive")
