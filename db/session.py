"""The connection to Dashwarden's own database: SQLite in the home folder, or PostgreSQL."""

import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, Engine, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError, DatabaseError, OperationalError
from sqlalchemy.orm import Session

from core import runtime
from core.errors import InvalidInput, Unavailable
from core.settings import settings
from core.text import Text
from db import migrations, sqlite


class DatabaseUnavailable(Unavailable):
    """Dashwarden's own, as opposed to one behind Superset."""


class _Engines:
    def __init__(self) -> None:
        self._opened: dict[URL, Engine] = {}
        self._opening = threading.Lock()

    def get(self, url: URL) -> Engine:
        with self._opening:
            if url not in self._opened:
                self._opened[url] = _open(url)
            return self._opened[url]

    def close(self) -> None:
        for opened in self._opened.values():
            opened.dispose()


@contextmanager
def transaction() -> Iterator[Session]:
    """A session that commits on success. Never open one while another holds a write."""
    try:
        with Session(engine(), expire_on_commit=False) as session, session.begin():
            yield session
    except OperationalError as error:
        raise _unusable(error) from error


def exclusive(connection: Connection, topic: str) -> None:
    """Make other transactions on this topic, in any process, wait until this one has ended."""
    driver = connection.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(topic.encode()))))
    elif not driver.in_transaction:  # The driver begins one only to write, which locks too.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def engine(url: URL | None = None) -> Engine:
    """By default the one for the current settings. Opening it brings the schema up to date."""
    return runtime.shared(_Engines).get(url or database_url())


def sqlite_url() -> URL:
    return URL.create("sqlite", database=str(settings().home / "dashwarden.db"))


def database_url() -> URL:
    configured = settings().database_url
    if configured is None:
        return sqlite_url()
    try:
        url = make_url(configured.get_secret_value())
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in {"postgres", "postgresql"}:
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise InvalidInput(
        Text(
            "DATABASE_URL must look like postgresql://user:password@host/name. "
            "Leave it unset to use SQLite."
        )
    )


def _open(url: URL) -> Engine:
    settings().folder()
    if url.get_backend_name() == "sqlite":
        opened = sqlite.engine(url)
    else:
        opened = create_engine(
            url,
            connect_args={"connect_timeout": 10},
            pool_pre_ping=True,
            max_overflow=25,
            hide_parameters=True,
        )
    try:
        with opened.begin() as connection:
            if not migrations.is_current(connection):
                exclusive(connection, "migrations")
                migrations.upgrade(connection)
    except DatabaseError as error:
        opened.dispose()
        raise _unusable(error) from error
    return opened


def _unusable(error: DatabaseError) -> DatabaseUnavailable:
    return DatabaseUnavailable(
        Text(
            "Dashwarden cannot use its database at {url}: {cause}. "
            "Check DATABASE_URL and DASHWARDEN_HOME, and that the database is up.",
            url=database_url().set(query={}).render_as_string(),
            cause=str(error.orig).partition("\n")[0],
        )
    )
