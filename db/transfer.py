"""Moving from SQLite to PostgreSQL, in one transaction."""

from sqlalchemy import URL, Connection, Table, delete, func, insert, select
from sqlalchemy.orm import Session

from core.errors import InvalidInput, Refused
from core.settings import settings
from core.text import Text
from db import leases
from db.columns import Base
from db.models import LeaseRecord, User
from db.session import database_url, engine, sqlite_url

BATCH = 1000


def to_postgres() -> int:
    """How many rows were copied. DBOS's records stay behind, so an interrupted job begins again."""
    source_url = _source()
    with engine(source_url).connect() as source, engine().begin() as target:
        if any(map(leases.is_live, Session(source).scalars(select(LeaseRecord)))):
            raise Refused(Text("A console or a command is still running. Stop it first."))
        tables = [t for t in Base.metadata.sorted_tables if t is not LeaseRecord.__table__]
        _check_empty(target, tables)
        target.execute(delete(User))  # The source has the built-in admin.
        return sum(_copy(table, source, target) for table in tables)


def _source() -> URL:
    if database_url().get_backend_name() != "postgresql":
        raise InvalidInput(Text("Set DATABASE_URL to the new PostgreSQL database first."))
    if not (settings().home / "dashwarden.db").exists():
        raise InvalidInput(
            Text("{path} holds no SQLite database. Check DASHWARDEN_HOME.", path=settings().home)
        )
    return sqlite_url()


def _check_empty(target: Connection, tables: list[Table]) -> None:
    if sum(target.scalar(select(func.count()).select_from(table)) or 0 for table in tables) > 1:
        raise Refused(
            Text("The PostgreSQL database has been used already. Create an empty one for the move.")
        )


def _copy(table: Table, source: Connection, target: Connection) -> int:
    copied = 0
    for rows in source.execute(select(table)).mappings().partitions(BATCH):
        target.execute(insert(table), list(map(dict, rows)))
        copied += len(rows)
    if copied and (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        target.execute(select(func.setval(sequence, func.max(serial))))
    return copied
