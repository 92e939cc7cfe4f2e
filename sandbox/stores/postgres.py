"""A database on a PostgreSQL server of the sandbox's own."""

import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from uuid import UUID

import psycopg
from psycopg.types.string import TextLoader

from sandbox.processes import Command, run, running
from sandbox.programs import program, server_account
from sandbox.stores.base import Rows, ServerStore, wait_for, with_percent_marks

USER = "superset"
PORT = 5432
"""Only a part of the socket's name."""

SETTINGS = (
    f"--port={PORT}",
    "--listen_addresses=",
    "--fsync=off",
    "--full_page_writes=off",
    "--autovacuum=off",
    "--dynamic_shared_memory_type=mmap",  # Any other kind would outlive a killed server.
)
TYPES = {"DATETIME": "TIMESTAMP"}
"""Those of pandas' SQLite types that PostgreSQL knows by another name."""


class Postgres(ServerStore):
    @classmethod
    @contextmanager
    def serving(cls, folder: Path, log: Path) -> Iterator[None]:
        data, account = folder / "data", server_account()
        options = ("--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")
        initdb: Command = [_program("initdb"), "-D", data, f"--username={USER}", *options]
        run(initdb, cwd=folder, log=log, account=account)
        command: Command = [_program("postgres"), "-D", data, "-k", folder, *SETTINGS]
        with running(command, cwd=folder, log=log, account=account) as server:
            wait_for(server, log, cls(folder, "postgres")._answers)
            try:
                yield
            finally:
                # Its workers leave our process group, and would write on while the folder goes.
                stop: Command = [_program("pg_ctl"), "-D", data, "stop", "--mode=immediate"]
                subprocess.run(stop, cwd=folder, user=account, capture_output=True)

    @property
    def uri(self) -> str:
        return f"postgresql://{USER}@/{self.name}?host={self.folder}&port={PORT}"

    @property
    def dump_command(self) -> Command:
        return [_program("pg_dump"), "--clean", "--if-exists", "--no-owner", self.uri]

    @property
    def load_command(self) -> Command:
        return [_program("psql"), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", self.uri]

    def sql(self, statement: str, *values: object) -> Rows:
        with psycopg.connect(self.uri, autocommit=True) as connection:
            # Values are put in as literals, whose types the server works out as SQLite would.
            cursor = psycopg.ClientCursor(connection)
            for kind in ("json", "jsonb"):
                cursor.adapters.register_loader(kind, TextLoader)
            cursor.execute(with_percent_marks(statement), values)
            rows = cursor.fetchall() if cursor.description else []
        return [tuple(v.bytes if isinstance(v, UUID) else v for v in row) for row in rows]

    def create(self) -> None:
        self._server.sql(f'CREATE DATABASE "{self.name}"')

    def save(self, label: str) -> None:
        # Autovacuum would do this. With no statistics, each list of charts is compiled for 0.7 s.
        self.sql("ANALYZE")
        self._copy(self.name, f"{self.name} {label}")

    def restore(self, label: str) -> None:
        self._copy(f"{self.name} {label}", self.name)

    def create_from(self, file: Path) -> None:
        """With the tables of a SQLite file, in a default schema that is called `main` here too."""
        self.create()
        # For the role, because a copy of a database does not get that database's settings.
        self.sql(f"ALTER ROLE {USER} SET search_path = main, public")
        with closing(sqlite3.connect(file)) as source, psycopg.connect(self.uri) as target:
            target.execute("CREATE SCHEMA main")
            for (table,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
                columns = source.execute("SELECT name, type FROM pragma_table_info(?)", [table])
                listed = ", ".join(f'"{name}" {TYPES.get(kind, kind)}' for name, kind in columns)
                target.execute(f'CREATE TABLE "{table}" ({listed})')
                with target.cursor().copy(f'COPY "{table}" FROM STDIN') as copy:
                    for row in source.execute(f'SELECT * FROM "{table}"'):
                        copy.write_row(row)

    @property
    def _server(self) -> "Postgres":
        return Postgres(self.folder, "postgres")

    def _copy(self, source: str, target: str) -> None:
        """Neither may be in use. Superset tests a pooled connection first, and so reconnects."""
        server = self._server
        server.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ?", source
        )
        server.sql(f'DROP DATABASE IF EXISTS "{target}" WITH (FORCE)')
        server.sql(f'CREATE DATABASE "{target}" TEMPLATE "{source}"')

    def _answers(self) -> bool:
        try:
            return bool(self.sql("SELECT 1"))
        except psycopg.OperationalError:
            return False


def _program(name: str) -> Path:
    return program(name, package="postgresql")
