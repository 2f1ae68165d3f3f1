"""Loaded by pytest before Django, so that no test sees a real site's data, cache or `.env`."""

import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="fivefold-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)

os.environ |= {
    "FIVEFOLD_DATA_DIR": _data_dir,
    "DATABASE_URL": os.environ.get("TEST_DATABASE_URL", ""),
    "AUTO_WARM": "off",
    "RATE_LIMITS": "off",
    # Playwright keeps an event loop in the main thread, which Django mistakes for async code.
    "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
} | dict.fromkeys(("REDIS_URL", "SECRET_KEY", "DEBUG", "ALLOWED_HOSTS", "NUM_PROXIES", "HTTPS"), "")
