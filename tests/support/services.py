"""A real Redis and real Celery processes, started by the test that needs them."""

import shutil
import signal
import subprocess
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.site import Running, end_process_group, free_port, wait_until

CELERY = (sys.executable, "-m", "celery")


class Service(Running):
    process = None

    def stop(self):
        """`kill -9`, children too."""
        if self.process:
            end_process_group(self.process)
            self.process = None

    def _launch(self, command, **options):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, start_new_session=True, **options
            )

    def _wait_for(self, condition):
        def ready():
            assert self.process.poll() is None, self.log.read_text()
            return condition()

        wait_until(ready, f"the service that writes {self.log}")


class RedisServer(Service):
    """`with RedisServer(folder) as server:` gives `server.url`, and `server.client` to look inside."""

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("redis-server is not installed")
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.log = self.folder / f"redis-{self.port}.txt"
        self.client = redis.Redis.from_url(self.url, socket_timeout=30, retry=Retry(NoBackoff(), 0))

    def start(self):
        def answers():
            with suppress(redis.ConnectionError):
                return self.client.ping()

        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._launch(["redis-server", *options], cwd=self.folder)
        self._wait_for(answers)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)


class _Celery(Service):
    def __init__(self, site, *, program=CELERY):
        self.site = site
        self.program = program
        self.name = uuid.uuid4().hex[:8]
        self.log = site.folder / f"celery-{self.name}.txt"

    def _start(self, ready_line, *arguments):
        self.log.write_text("")
        command = [*self.program, "-A", "config", *arguments, "--loglevel", "info"]
        self._launch(command, env=self.site.environment, cwd=self.site.folder)
        self._wait_for(lambda: ready_line in self.log.read_text())


class Worker(_Celery):
    """`with Worker(site):` runs one Celery worker with the site's settings, which must have `REDIS_URL`."""

    def start(self):
        self._start(" ready.", "worker", "--concurrency", "1", "--hostname", self.name, "--without-mingle")


class Beat(_Celery):
    def start(self):
        self._start("beat: Starting", "beat")
