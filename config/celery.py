"""The app behind `celery -A config worker` and `beat`. Only a site with Redis loads it."""

import os
import sys
from datetime import UTC, datetime
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

BEAT_SECONDS = 5 * 60

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
try:
    settings.REDIS_URL  # noqa: B018
except ImproperlyConfigured as fault:
    sys.exit(f"Error: {fault}")

app = Celery("fivefold", include=["solver.tasks", "game.tasks"])
app.conf.update(
    # Without a URL, Celery would try a RabbitMQ on this machine.
    broker_url=settings.REDIS_URL or "memory://",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_channel_error_retry=True,
    # Tasks are short and may run twice, so a dead worker's are handed out again soon.
    broker_transport_options={"visibility_timeout": 60},
    task_acks_late=True,
    task_reject_on_worker_lost=True,
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    worker_cancel_long_running_tasks_on_connection_loss=False,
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
