"""The app behind `celery -A config worker` and `beat`. Only a site with Redis loads it."""

import os
import sys
from datetime import UTC, datetime
from typing import Any

from celery import signals
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

__all__ = ["app"]

BEAT_SECONDS = 5 * 60

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
try:
    settings.REDIS_URL  # noqa: B018
except ImproperlyConfigured as fault:
    sys.exit(f"Error: {fault}")

from solver.warming.celery_app import app  # noqa: E402  (needs the settings)

app.conf.update(
    include=["solver.tasks", "game.tasks"],
    beat_schedule_filename=str(settings.DATA_DIR / "beat-schedule"),
    beat_schedule={
        "prepare-coming-day": {
            "task": "game.prepare_coming_day",
            "schedule": BEAT_SECONDS,
            "options": {"expires": BEAT_SECONDS},
            # So that a new schedule's first run is at once.
            "last_run_at": datetime.fromtimestamp(0, UTC),
        }
    },
)


@signals.celeryd_init.connect
@signals.beat_init.connect
def refuse_without_redis(**signal: Any) -> None:
    if not settings.REDIS_URL:
        sys.exit("Error: Celery needs REDIS_URL. Without it, `serve` does the background work by itself.")
