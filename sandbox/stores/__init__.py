"""The databases behind an instance: Superset's metadata, and the warehouse that it queries."""

from core.errors import InvalidInput
from core.text import Text
from sandbox.stores.base import ServerStore, Store
from sandbox.stores.mariadb import MariaDB
from sandbox.stores.postgres import Postgres
from sandbox.stores.sqlite import SQLite, SQLiteWarehouse

__all__ = [
    "DEFAULT_ENGINE",
    "ENGINES",
    "SERVERS",
    "Postgres",
    "SQLite",
    "SQLiteWarehouse",
    "ServerStore",
    "Store",
    "checked_engine",
]

SERVERS: dict[str, type[ServerStore]] = {"postgresql": Postgres, "mariadb": MariaDB}
DEFAULT_ENGINE = "sqlite"
ENGINES = (DEFAULT_ENGINE, *SERVERS)


def checked_engine(engine: str) -> str:
    if engine not in ENGINES:
        raise InvalidInput(
            Text(
                "The sandbox cannot run on {engine}. Choose one of {engines}.",
                engine=engine,
                engines=ENGINES,
            )
        )
    return engine
