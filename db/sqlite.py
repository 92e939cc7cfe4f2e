"""SQLite, set up for many threads and several processes."""

import sqlite3
import threading
import time

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry

WAIT_SECONDS = 30
WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")


class _Writers:
    """Makes the threads of one process write in turn.

    SQLite has no queue. A writer that finds the file locked sleeps, up to 100 ms at a time, and
    loses to any newcomer. In a busy server some would wait for seconds, while the file lay idle.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def enter(self, connection: Connection, cursor: sqlite3.Cursor, sql: str, *_: object) -> None:
        """Wait before a transaction's first write. SQLite's own lock still has the last word."""
        may_write = "has_turn" in connection.info or cursor.connection.in_transaction
        if sql.startswith(WRITES) and not may_write:
            connection.info["has_turn"] = self._lock.acquire(timeout=WAIT_SECONDS)

    def leave(self, _connection: object, entry: ConnectionPoolEntry, *_: object) -> None:
        """Let the next one write, once a connection is back in the pool or has broken."""
        if entry.info.pop("has_turn", False):
            self._lock.release()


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
    writers = _Writers()
    event.listen(opened, "before_cursor_execute", writers.enter)
    event.listen(opened, "checkin", writers.leave)
    event.listen(opened, "invalidate", writers.leave)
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
