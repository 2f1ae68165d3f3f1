"""docs/library.md, run as the script that it is: from the wheel, in an empty folder."""

import re
import subprocess
import sys
import zipfile

import pytest

from tests.support.site import ROOT

CHECKS = """
import sys
assert library.__file__.startswith(sys.argv[1]), library.__file__
assert "django" not in sys.modules
"""


@pytest.mark.slow
def test_the_manual_prints_what_it_says_without_django_and_writes_nothing(tmp_path):
    script = "\n".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL))
    promised = re.findall(r"print\(.*\)\s+# (.*)", script)
    assert len(promised) == script.count("print(") > 10

    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    installed, home = tmp_path / "site-packages", tmp_path / "home"
    home.mkdir()
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    before = set(tmp_path.rglob("*"))

    done = subprocess.run(
        [sys.executable, "-B", "-X", "utf8", "-c", script + CHECKS, installed],
        env={"PYTHONPATH": str(installed), "HOME": str(home), "TMPDIR": str(home)},
        cwd=home,
        capture_output=True,
        text=True,
    )
    assert (done.stderr, done.stdout.splitlines()) == ("", promised)
    assert set(tmp_path.rglob("*")) == before
