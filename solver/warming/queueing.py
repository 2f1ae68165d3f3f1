"""Hands jobs to Celery or to the embedded worker, whichever the site has."""

import logging
from collections.abc import Sequence

from django.conf import settings

from solver.cache import Unavailable
from solver.warming import local_queue
from solver.warming.jobs import Job

logger = logging.getLogger(__name__)


def submit(jobs: Sequence[Job]) -> bool:
    """Queue those that are not waiting already. False if the queue cannot be reached."""
    try:
        if settings.REDIS_URL:
            # Imported here so that an embedded site does not pay for Celery's memory.
            from solver.warming import celery_queue

            celery_queue.submit(jobs)
        else:
            local_queue.submit(jobs)
    except Unavailable:
        return False
    except Exception:
        # Whatever went wrong, the request that asked can do without the job.
        logger.exception("Queueing background work failed")
        return False
    return True
