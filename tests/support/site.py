"""A real Fivefold in other processes, with a data folder of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from tests.support.environment import PREPARED_DIR

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=120):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def end_process_group(process):
    """For a process started with `start_new_session`: end it and its children."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Running:
    """Runs inside a `with` block, and can be stopped and started again there."""

    def __enter__(self):
        try:
            self.start()
            self.wait()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *exception):
        self.stop()

    def wait(self):
        """For a `start` that returns before the process is ready."""


class Site(Running):
    """`with Site(folder) as site:` serves; `run` and `spawn` work without that. Keywords are settings.

    On SQLite it begins with the shipped banks loaded. A test of the first start passes `prepared=False`.
    """

    def __init__(self, folder, *, program=MANAGE, serve_options=(), prepared=True, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.prepared = prepared
        self.program = program
        self.serve_options = serve_options
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"log-{self.port}.txt"
        self.environment = os.environ | {"FIVEFOLD_DATA_DIR": str(self.data), "DATABASE_URL": ""}
        self.environment |= settings
        del self.environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
        self.server = None

    def prepare(self):
        """Migrating and loading take seconds, so a test run does it once for each settings module."""
        if not self.prepared or self.environment["DATABASE_URL"] or self.data.exists():
            return
        original = PREPARED_DIR / self.environment["DJANGO_SETTINGS_MODULE"]
        with FileLock(f"{original}.lock"):
            if not original.exists():
                alone = {"FIVEFOLD_DATA_DIR": str(original), "REDIS_URL": "", "AUTO_WARM": "off"}
                command = [*MANAGE, "load_wordbank"]
                subprocess.run(command, env=self.environment | alone, cwd=self.folder, check=True)
        self.data.mkdir()
        for path in original.glob("fivefold.sqlite3*"):
            shutil.copy(path, self.data)

    def run(self, *arguments, check=True):
        self.prepare()
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done

    def spawn(self, *arguments):
        self.prepare()
        with self.log.open("a") as log:
            return subprocess.Popen(
                [*self.program, *map(str, arguments)],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self):
        self.server = self.spawn("serve", "--port", self.port, *self.serve_options)

    def wait(self):
        def answers():
            assert self.server.poll() is None, self.log.read_text()
            with suppress(OSError):
                return self.request("/healthz")[0] == 200

        wait_until(answers, "the server")

    def stop(self):
        if self.server:
            end_process_group(self.server)
            self.server = None

    def request(self, path, body=None, headers=None):
        """The status and the reply, parsed if it is JSON. With a body it is a POST."""
        request = urllib.request.Request(
            self.url + urllib.request.quote(path, safe="/?=&%"),
            data=None if body is None else json.dumps(body).encode(),
            headers={"Content-Type": "application/json"} | (headers or {}),
        )
        try:
            reply = urllib.request.urlopen(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            content = reply.read().decode(errors="replace")
            is_json = reply.headers.get_content_type() == "application/json"
            return reply.status, json.loads(content) if is_json else content

    def api(self, path, body=None):
        status, reply = self.request(path, body)
        assert status in (200, 204), reply
        return reply
