from django.db import Error

from solver.cache import Unavailable, patiently
from solver.warming import celery_queue
from solver.warming.celery_app import app
from solver.warming.jobs import parse_job
from solver.warming.running import run


@app.task(name=celery_queue.TASK, autoretry_for=(Unavailable, Error), retry_backoff=True, max_retries=6)
def run_job(text: str) -> None:
    if (job := parse_job(text)) is None:
        return
    with patiently():
        if not job.fingerprint:
            # It reads the bank as it is now, so an edit from here on needs a job of its own.
            celery_queue.release(job)
        following = run(job)
        if job.fingerprint:
            celery_queue.release(job)
        celery_queue.submit(following)
