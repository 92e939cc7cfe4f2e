"""Runs one guarded statement through SQL Lab."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from core.errors import InvalidInput, Refused, Unavailable
from core.text import Text
from db.columns import Json
from ops.sql.guard import own_limit, read_only
from ops.superset import OutcomeUnknown, Rejected, Superset, SupersetError

TIMEOUT_SECONDS = 60.0
STOP_SECONDS = 10.0
FAULTS_OF_THE_SQL = {400, 422, 500}


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    """Superset renames a second `a` to `a__1`."""
    rows: list[list[Any]]
    """An integer beyond 2^53 stays the string that Superset sends, which no JSON reader rounds."""
    truncated: bool


def run(
    superset: Superset,
    database: Json,
    sql: str,
    *,
    limit: int,
    schema: str | None = None,
    timeout: float = TIMEOUT_SECONDS,
) -> Rows:
    """At most `limit` rows. `database` is a row from `ops.live.databases`."""
    own = own_limit(read_only(sql, database["backend"]))
    if not database["expose_in_sqllab"]:
        raise Refused(
            Text(
                "{name} is closed to SQL Lab. Turn on “Expose database in SQL Lab” in Superset.",
                name=database["database_name"],
            )
        )
    # Superset puts our limit in place of the statement's. One row more shows whether any were cut.
    wanted = limit + 1 if own is None else min(own, limit + 1)
    request = {"database_id": database["id"], "sql": sql, "schema": schema}
    reply = _execute(superset, request | {"queryLimit": max(wanted, 1)}, timeout)
    columns = [column["column_name"] for column in reply["columns"]]
    records = reply["data"][:wanted]
    capped_by_superset = len(records) < wanted and (
        reply.get("displayLimitReached") or len(records) == reply["query"]["limit"]
    )
    return Rows(
        columns=columns,
        rows=[[_scalar(record.get(name)) for name in columns] for record in records[:limit]],
        truncated=len(records) > limit or bool(capped_by_superset),
    )


def _execute(superset: Superset, request: Json, timeout: float) -> Json:
    handle = {"client_id": secrets.token_hex(5)}
    try:
        return superset.post(
            "sqllab/execute/", json=request | handle | {"runAsync": False}, timeout=timeout
        )
    except OutcomeUnknown as error:
        with suppress(SupersetError):  # Not every engine can stop a query.
            superset.post("query/stop", json=handle, timeout=STOP_SECONDS)
        raise Unavailable(
            Text(
                "The query got no answer within {seconds} s, and Superset was asked to stop it. "
                "Narrow it and try again.",
                seconds=f"{timeout:g}",
            )
        ) from error
    except Rejected as error:
        if error.status not in FAULTS_OF_THE_SQL:
            raise
        raise InvalidInput(
            Text(
                "The query failed: {detail}. Check it against the database's tables and columns.",
                detail=error.detail.rstrip("."),
            )
        ) from error


def _scalar(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
