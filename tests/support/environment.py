"""Loaded by pytest before Django, so that no test sees a real site's data, cache or `.env`."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_data_dir = tempfile.mkdtemp(prefix="fivefold-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)

# Parallel workers inherit the variable, and so share the folder.
PREPARED_DIR = Path(os.environ.setdefault("FIVEFOLD_TEST_PREPARED_DIR", _data_dir))

# Without cached bytecode, each process that a test starts would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ |= {
    # Spare threads only spin, beside the other tests.
    "OPENBLAS_NUM_THREADS": "1",
    "FIVEFOLD_DATA_DIR": _data_dir,
    "DATABASE_URL": os.environ.get("TEST_DATABASE_URL", ""),
    "AUTO_WARM": "off",
    "RATE_LIMITS": "off",
    # The other shipped banks take long to load, so a test that needs them asks.
    "SHIPPED_LENGTHS": "5",
    # Playwright keeps an event loop in the main thread, which Django mistakes for async code.
    "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
} | dict.fromkeys(("REDIS_URL", "SECRET_KEY", "DEBUG", "ALLOWED_HOSTS", "NUM_PROXIES", "HTTPS"), "")
