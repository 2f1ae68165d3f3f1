"""The pages' pure scripts, tested in Node.js with no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_script(path):
    node = shutil.which("node") or pytest.skip("Node.js is not on PATH")
    done = subprocess.run([node, "--test", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
