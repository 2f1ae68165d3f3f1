"""The Celery app, as publishers and workers share it. `config.celery` adds what only the latter need."""

from celery import Celery
from django.conf import settings

from solver.redis_url import RedisUrl, read_redis_url
from solver.warming.jobs import LEVELS

# Under Celery's default names, applications that share a Redis take each other's tasks and answer each
# other's pings.
QUEUE = "fivefold"
UNACKED_KEYS = {f"{name}_key": f"{QUEUE}:{name}" for name in ("unacked", "unacked_index", "unacked_mutex")}

# Without a URL, Celery would try a RabbitMQ on this machine.
_broker = read_redis_url(settings.REDIS_URL) if settings.REDIS_URL else RedisUrl("memory://", {}, {}, {})

app = Celery("fivefold")
app.conf.update(
    broker_url=_broker.plain,
    broker_use_ssl=_broker.tls,
    task_default_queue=QUEUE,
    control_exchange=QUEUE,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_channel_error_retry=True,
    broker_transport_options={
        # Tasks are short and may run twice, so a dead worker's are handed out again soon.
        "visibility_timeout": 60,
        "priority_steps": list(LEVELS),  # by default, Redis would round them to four
        **UNACKED_KEYS,
        **_broker.options,
    },
    task_acks_late=True,
    task_reject_on_worker_lost=True,
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    worker_cancel_long_running_tasks_on_connection_loss=False,
)
