"""Where a paused turn is kept: beside the other tables, in a thread that ends with the turn."""

import sqlite3
import threading
from contextlib import nullcontext
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import URL

from core.settings import settings
from db import leases, sqlite
from db.session import database_url

_savers: dict[URL, BaseCheckpointSaver[Any]] = {}
_opening = threading.Lock()


def saver() -> BaseCheckpointSaver[Any]:
    url = database_url()
    with _opening:
        if url not in _savers:
            # Two processes that create the saver's tables at once would collide.
            with leases.acquire("checkpoints", wait_seconds=60) or nullcontext():
                _savers[url] = _sqlite() if url.get_backend_name() == "sqlite" else _postgres(url)
        return _savers[url]


def close() -> None:
    with _opening:
        while _savers:
            _savers.popitem()[1].conn.close()  # type: ignore[attr-defined]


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
