"""A database on a MariaDB server of the sandbox's own. It compares names without case."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from core.errors import Unavailable
from core.text import Text
from sandbox.processes import Command, run, running
from sandbox.programs import program, server_account
from sandbox.stores.base import Rows, ServerStore, wait_for, with_percent_marks

if TYPE_CHECKING:
    from pymysql.cursors import Cursor

SETTINGS = (
    "--skip-networking",
    "--character-set-server=utf8mb4",
    "--collation-server=utf8mb4_general_ci",  # Debian's default.
    "--innodb-flush-log-at-trx-commit=0",
    "--innodb-log-file-size=16M",
    "--debug-no-sync",
)
SOCKET = "mariadb.sock"


class MariaDB(ServerStore):
    @classmethod
    @contextmanager
    def serving(cls, folder: Path, log: Path) -> Iterator[None]:
        if find_spec("pymysql") is None:
            raise Unavailable(
                Text("The sandbox needs PyMySQL for MariaDB. Install it with: pip install pymysql")
            )
        account = server_account()
        options = ("--no-defaults", f"--datadir={folder / 'data'}", f"--tmpdir={folder}", *SETTINGS)
        plain_root = "--auth-root-authentication-method=normal"
        install: Command = [_program("mariadb-install-db"), *options, plain_root, "--skip-test-db"]
        run(install, cwd=folder, log=log, account=account)
        command: Command = [_program("mariadbd"), *options, f"--socket={folder / SOCKET}"]
        with running(command, cwd=folder, log=log, account=account) as server:
            wait_for(server, log, (folder / SOCKET).exists)
            yield

    @property
    def uri(self) -> str:
        options = f"unix_socket={self.folder / SOCKET}&charset=utf8mb4"
        return f"mysql+pymysql://root@/{self.name}?{options}"

    @property
    def dump_command(self) -> Command:
        return [_program("mariadb-dump"), *self._client_options, "--hex-blob", self.name]

    @property
    def load_command(self) -> Command:
        return [_program("mariadb"), *self._client_options, self.name]

    def sql(self, statement: str, *values: object) -> Rows:
        with self._cursor() as cursor:
            cursor.execute(with_percent_marks(statement), values)
            return list(cursor.fetchall())

    def create(self) -> None:
        MariaDB(self.folder, "mysql").sql(f'CREATE DATABASE "{self.name}"')

    def save(self, label: str) -> None:
        saved = f"{self.name} {label}"
        with self._cursor() as cursor:
            cursor.execute(f'CREATE OR REPLACE DATABASE "{saved}"')
            for table, next_id in _next_ids(cursor, self.name).items():
                cursor.execute(f'CREATE TABLE "{saved}"."{table}" LIKE "{table}"')
                _copy(cursor, f'"{table}"', f'"{saved}"."{table}"', next_id)

    def restore(self, label: str) -> None:
        """MariaDB cannot copy a database, so this refills the tables that differ."""
        saved = f"{self.name} {label}"
        with self._cursor() as cursor:
            self._disconnect_others(cursor)
            cursor.execute("SET foreign_key_checks = 0")
            next_ids = _next_ids(cursor, self.name)
            for table, next_id in _next_ids(cursor, saved).items():
                cursor.execute(f'CHECKSUM TABLE "{saved}"."{table}", "{table}"')
                (_, then), (_, now) = cursor.fetchall()
                if (then, next_id) != (now, next_ids[table]):
                    _copy(cursor, f'"{saved}"."{table}"', f'"{table}"', next_id)

    @property
    def _client_options(self) -> list[str]:
        socket = f"--socket={self.folder / SOCKET}"
        return ["--no-defaults", socket, "--user=root", "--default-character-set=utf8mb4"]

    @contextmanager
    def _cursor(self) -> Iterator["Cursor"]:
        import pymysql  # Only developers have it.

        with pymysql.connect(
            unix_socket=str(self.folder / SOCKET),
            user="root",
            database=self.name,
            sql_mode="ANSI_QUOTES,PIPES_AS_CONCAT,NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES",
            autocommit=True,
        ) as connection:
            yield connection.cursor()

    def _disconnect_others(self, cursor: "Cursor") -> None:
        """An open transaction would hold its tables. Superset reconnects."""
        cursor.execute(
            "SELECT id FROM information_schema.processlist WHERE db = %s AND id <> CONNECTION_ID()",
            [self.name],
        )
        for (number,) in cursor.fetchall():
            with suppress(cursor.connection.OperationalError):  # It has ended meanwhile.
                cursor.execute(f"KILL {number}")


def _next_ids(cursor: "Cursor", database: str) -> dict[str, int | None]:
    cursor.execute(
        "SELECT table_name, auto_increment FROM information_schema.tables "
        "WHERE table_schema = %s AND table_type = 'BASE TABLE'",
        [database],
    )
    return dict(cursor.fetchall())


def _copy(cursor: "Cursor", source: str, target: str, next_id: int | None) -> None:
    cursor.execute(f"DELETE FROM {target}")
    cursor.execute(f"INSERT INTO {target} SELECT * FROM {source}")
    if next_id is not None:
        cursor.execute(f"ALTER TABLE {target} AUTO_INCREMENT = {next_id}")


def _program(name: str) -> Path:
    return program(name, package="mariadb-server")
