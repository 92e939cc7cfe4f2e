"""SQLite, set up for many threads and several processes."""

import sqlite3
import time

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry

WAIT_SECONDS = 30


def engine(url: URL) -> Engine:
    opened = create_engine(
        url,
        connect_args={"timeout": WAIT_SECONDS},
        pool_size=60,  # Beyond the pool, each transaction would open the file anew.
        pool_use_lifo=True,  # Few connections then do most of the work, and keep their caches.
        max_overflow=-1,
        hide_parameters=True,
    )
    event.listen(opened, "connect", _tune)
    return opened


def use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Let readers and a writer work at once. SQLite skips its busy timeout for this switch."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _tune(connection: sqlite3.Connection, _entry: ConnectionPoolEntry) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    use_write_ahead_log(connection)
