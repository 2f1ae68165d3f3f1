"""The Celery app, as publishers and workers share it. `config.celery` adds what only the latter need."""

from celery import Celery
from django.conf import settings

app = Celery("fivefold")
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
)
