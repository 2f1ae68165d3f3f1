"""The real settings, but a site ships the banks in its working folder, so that its warm-up is short."""

from pathlib import Path

from config.settings import *  # noqa: F403

SHIPPED_BANKS_DIR = Path.cwd()
