"""SQLite, set up for many threads and several processes."""

import sqlite3
import threading
import time

from sqlalchemy import URL, Connection, Engine, create_engine, event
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
    queue = _WriterQueue()
    event.listen(opened, "connect", _tune)
    event.listen(opened, "before_cursor_execute", queue.enter)
    event.listen(opened, "checkin", queue.leave)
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


class _WriterQueue:
    """Gives this process's writers their turns in order.

    SQLite has them sleep and try again, each time for longer, so that newcomers overtake whoever
    has waited most. Its own lock still decides, and this only spares them the retries.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def enter(self, connection: Connection, _cursor: object, statement: str, *_: object) -> None:
        # Unlike `info`, this outlasts a broken connection, whose turn must end all the same.
        notes = connection.connection.record_info
        if notes is not None and not (statement.startswith("SELECT") or "writes" in notes):
            notes["writes"] = self._lock.acquire(timeout=WAIT_SECONDS)

    def leave(self, _connection: object, entry: ConnectionPoolEntry) -> None:
        if entry.record_info and entry.record_info.pop("writes", False):
            self._lock.release()
