import subprocess
import sys

import pytest
from django.core.management import call_command


def test_the_schema_is_valid_and_generates_without_a_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/guess:" in (tmp_path / "schema.yaml").read_text()


@pytest.mark.parametrize("prefix", ["", "/ru"])
def test_schemathesis_finds_no_server_error_and_no_mismatch(site, tmp_path, prefix):
    command = [
        *(
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{site.url}/api/schema",
            "--url",
            site.url + prefix,
        ),
        *("--seed", "1", "--max-examples", "25", "--generation-database", "none"),
        # A schema cannot say which words are listed or which ids exist, so well-formed input may be refused.
        *("--checks", "all", "--exclude-checks", "positive_data_acceptance"),
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
