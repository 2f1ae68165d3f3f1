"""A throwaway PostgreSQL server that a test may stop and start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.site import free_port


class Postgres:
    def __enter__(self):
        on_path = shutil.which("initdb")
        found = (
            [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        )
        if not found:
            pytest.skip("PostgreSQL's initdb is not installed")
        self.programs = found[-1].parent
        # PostgreSQL refuses to run as root, and its own user cannot reach pytest's folders.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="fivefold-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.run(
            "initdb",
            "--pgdata=data",
            "--auth=trust",
            "--username=fivefold",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        )
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop(check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1 -c fsync=off"
        self.run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "-o", options)

    def stop(self, check=True):
        self.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", check=check)

    def url(self, name="postgres"):
        return f"postgres://fivefold@127.0.0.1:{self.port}/{name}"

    def run(self, program, *arguments, check=True):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done.stdout
