"""A real PostgreSQL server, and a fixture that runs a test on each of the two databases."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from core.settings import settings
from tests.support.waiting import free_port


class Postgres:
    def __init__(self, programs, folder):
        self.programs, self.data, self.port = programs, folder / "data", free_port()
        self.account = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.account:
            shutil.chown(folder, self.account)
        self.run("initdb", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-sync")

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", self.data, *arguments]
        subprocess.run(command, user=self.account, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def control(self, verb):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self.run("pg_ctl", verb, "--wait", "--mode=fast", "-o", options, "-l", self.data / "log")

    def new_database(self):
        name, server = f"t{uuid.uuid4().hex}", f"postgresql://tests@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if initdb is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(initdb).resolve().parent, Path(folder))
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")


@pytest.fixture(scope="session")
def postgres():
    with running() as server:
        yield server


@pytest.fixture
def on_postgres(home, postgres, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres.new_database())
    settings.cache_clear()


@pytest.fixture(params=["sqlite", "postgresql"])
def on_both_databases(request):
    if request.param == "postgresql":
        request.getfixturevalue("on_postgres")


@pytest.fixture(autouse=True)
def database_first(request, home):
    """The database is chosen before any other fixture can put something in it."""
    for name in {"on_both_databases", "on_postgres"}.intersection(request.fixturenames):
        request.getfixturevalue(name)
