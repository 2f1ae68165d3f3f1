"""The embedded queue, with the test's own process standing in for its worker."""

from solver.cache import shared_cache
from solver.warming import local_queue
from solver.warming.jobs import parse_job


def waiting():
    """The kind of each queued job, oldest first."""
    with shared_cache().backend.connected() as database:
        return [parse_job(text).kind for (text,) in database.execute("SELECT job FROM jobs ORDER BY rowid")]


def work():
    while local_queue.run_next():
        pass
