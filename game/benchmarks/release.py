"""The first release's engine, taken from git and imported beside today's."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

COMMIT = "343f02f"
PACKAGE = "released_engine"
CHECKOUT = Path(__file__).resolve().parents[2]


@contextmanager
def released_engine() -> Iterator[ModuleType]:
    """The package, with `evaluation` and all that it imports as its attributes."""
    command = ["git", "-C", str(CHECKOUT), "archive", "--format=zip", f"{COMMIT}:solver/engine"]
    try:
        archive = ZipFile(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"This section needs git, and commit {COMMIT} in the history of {CHECKOUT}.")
    with archive, tempfile.TemporaryDirectory() as folder:
        (package := Path(folder, PACKAGE)).mkdir()
        for name in archive.namelist():
            (package / name).write_bytes(archive.read(name).replace(b"solver.engine", PACKAGE.encode()))
        sys.path.append(folder)
        try:
            import_module(f"{PACKAGE}.evaluation")
            yield import_module(PACKAGE)
        finally:
            sys.path.remove(folder)
