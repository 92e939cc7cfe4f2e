"""Where a paused turn is kept: beside the other tables, in a thread that ends with the turn."""

import sqlite3
import threading
from contextlib import nullcontext
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import URL

from core import runtime
from core.settings import settings
from db import leases, sqlite
from db.session import database_url


class _Savers:
    def __init__(self) -> None:
        self._opened: dict[URL, BaseCheckpointSaver[Any]] = {}
        self._opening = threading.Lock()

    def get(self, url: URL) -> BaseCheckpointSaver[Any]:
        with self._opening:
            if url not in self._opened:
                # Two processes that create the saver's tables at once would collide.
                with leases.acquire("checkpoints", wait_seconds=60) or nullcontext():
                    is_sqlite = url.get_backend_name() == "sqlite"
                    self._opened[url] = _sqlite() if is_sqlite else _postgres(url)
            return self._opened[url]

    def close(self) -> None:
        for opened in self._opened.values():
            opened.conn.close()  # type: ignore[attr-defined]


def saver() -> BaseCheckpointSaver[Any]:
    return runtime.shared(_Savers).get(database_url())


def _sqlite() -> BaseCheckpointSaver[Any]:
    from langgraph.checkpoint.sqlite import SqliteSaver

    connection = sqlite3.connect(
        settings().folder() / "checkpoints.db", timeout=sqlite.WAIT_SECONDS, check_same_thread=False
    )
    sqlite.use_write_ahead_log(connection)
    opened = SqliteSaver(connection)
    opened.setup()
    return opened


def _postgres(url: URL) -> BaseCheckpointSaver[Any]:
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg import Connection
    from psycopg.rows import DictRow, dict_row
    from psycopg_pool import ConnectionPool

    # A saver on a single connection would stay broken after the database restarts.
    pool: ConnectionPool[Connection[DictRow]] = ConnectionPool(
        url.set(drivername="postgresql").render_as_string(hide_password=False),
        min_size=1,
        max_size=4,
        kwargs={"autocommit": True, "prepare_threshold": None, "row_factory": dict_row},
        check=ConnectionPool.check_connection,
        open=True,
    )
    opened = PostgresSaver(pool)
    opened.setup()
    return opened
