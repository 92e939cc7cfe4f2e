"""Runs one guarded statement through SQL Lab."""

import json
from dataclasses import dataclass
from typing import Any

from core.errors import Refused
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import Json
from ops.sql.guard import own_limit, read_only
from ops.sql.parsing import dialect_of
from ops.superset import Reader
from ops.superset.sql_lab import Reply

TIMEOUT_SECONDS = 60.0


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    """Superset renames a second `a` to `a__1`."""
    rows: list[list[Any]]
    """An integer beyond 2^53 stays the string that Superset sends, which no JSON reader rounds."""
    truncated: bool


def run(
    superset: Reader,
    database: Json,
    sql: str,
    *,
    limit: int,
    schema: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
    progress: Progress = unwatched,
) -> Rows:
    """Return at most `limit` rows. `database` is its connection's row."""
    query = read_only(sql, database["backend"])
    if (own := own_limit(query)) == 0:  # Superset 5 takes that for none, and appends a second.
        sql = query.limit(1).sql(dialect_of(database["backend"]))
    _require_open(database)
    # Superset puts our limit in place of the statement's. One row more shows whether any were cut.
    wanted = limit + 1 if own is None else min(own, limit + 1)
    request = {"sql": sql, "schema": schema}
    reply = superset.databases.sql(database["id"], request, max(wanted, 1), timeout, progress)
    columns, records = [column["column_name"] for column in reply.columns], reply.records[:wanted]
    return Rows(
        columns=columns,
        rows=[[_scalar(record.get(name)) for name in columns] for record in records[:limit]],
        truncated=len(records) > limit or (len(records) < wanted and reply.is_at_limit),
    )


def try_out(
    superset: Reader, database: Json, dataset: Json, timeout: float = TIMEOUT_SECONDS
) -> Reply:
    """SQL Lab's reply for one row of a virtual dataset. SQL that is not saved needs the guard."""
    _require_open(database)
    return superset.databases.sql(database["id"], dataset, 1, timeout)


def _require_open(database: Json) -> None:
    if not database["expose_in_sqllab"]:
        raise Refused(
            Text(
                "{name} is closed to SQL Lab. Turn on “Expose database in SQL Lab” in Superset.",
                name=database["database_name"],
            )
        )


def _scalar(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
