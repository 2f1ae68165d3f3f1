"""The real settings, but with short warm-ups: a site ships the banks in its working folder."""

from pathlib import Path

from config.settings import *  # noqa: F403
from solver.warming import jobs

SHIPPED_BANKS_DIR = Path.cwd()
# Set before anything imports it. `test_warming` tries the real figure, on a clock that it moves.
jobs.QUIET_SECONDS = 2.0
