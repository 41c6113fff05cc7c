"""A real PostgreSQL for the tests: made in a temporary folder, on a loopback port, and thrown away."""

import importlib.util
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from benchmarks.running import free_port


def _programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return next((initdb.parent for initdb in on_path + debian), None)


PROGRAMS = _programs()
# With no PostgreSQL on this machine, its tests are not collected. roll_call.py says so.
POSTGRESQL = ["postgresql"] if PROGRAMS and importlib.util.find_spec("psycopg") else []
DATABASES = ["sqlite", *POSTGRESQL]


class Postgres:
    def __init__(self, folder):
        self.folder, self.port, self.password = folder, free_port(), secrets.token_hex(8)
        self.url = f"postgresql://chalk:{self.password}@127.0.0.1:{self.port}/postgres"
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root
        (folder / "password").write_text(self.password, encoding="utf-8")
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "chalk",
            "-A",
            "scram-sha-256",
            "--pwfile=password",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )
        with (folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
                "fsync = off\ndeadlock_timeout = 100ms\n"
            )

    def _run(self, program, *arguments):
        with (self.folder / "commands.log").open("w+", encoding="utf-8", errors="replace") as log:
            command = [PROGRAMS / program, *arguments]
            done = subprocess.run(command, cwd=self.folder, user=self._user, stdout=log, stderr=log)
            log.seek(0)
            assert done.returncode == 0, log.read()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "server.log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "fast")

    def connect(self):
        import psycopg

        return psycopg.connect(self.url, autocommit=True)

    def emptied(self):
        """Many times quicker than a new database for each test."""
        with self.connect() as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory(prefix="chalk-postgres-", ignore_cleanup_errors=True) as folder:
        server = Postgres(Path(folder))
        server.start()
        yield server
        server.stop()


@pytest.fixture
def url(request, tmp_path):
    """An empty database: SQLite's, unless the test is parametrized with another of DATABASES."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").emptied()
    return f"sqlite:///{tmp_path / 'course.sqlite3'}"
