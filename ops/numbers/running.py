"""Running charts' queries, and reading the answer as rows."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from core.errors import InvalidInput, Unavailable
from core.text import Text, verbatim
from db.columns import Json
from ops.kinds.fields import stated
from ops.numbers import quoted_rules
from ops.superset import OutcomeUnknown, Reader, Rejected
from ops.superset.secrets import without_secrets

TIMEOUT_SECONDS = 60.0
NO_VERDICT = {401, 403, 429}
"""These statuses speak of our account, not of the chart."""

MIDNIGHT = "T00:00:00"
TEMPORAL = 2
"""Among an answer's `coltypes`. Such values are milliseconds since 1970."""


class QueryFailed(InvalidInput):
    """The query is at fault, and the chart shows an error too."""


class TooSlow(Unavailable):
    pass


@dataclass(frozen=True)
class Answer:
    columns: list[str]
    rows: list[list[Any]]
    reached_limit: bool
    times: set[str]
    """The columns that hold times, which are given in ISO form."""

    @property
    def records(self) -> list[Json]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def table(dataset_id: int) -> Json:
    return {"id": dataset_id, "type": "table"}


def run(
    superset: Reader,
    datasource: Json,
    queries: list[Json],
    params: Json,
    timeout: float = TIMEOUT_SECONDS,
) -> list[Answer]:
    """Past the cache, so that the numbers are those of this moment."""
    results = _post(superset, datasource, queries, params, timeout, runs=True)
    # Superset drops a filter on a missing column and answers 200, with numbers that are wrong.
    if dropped := [
        entry["column"] for one in results for entry in one.get("rejected_filters") or []
    ]:
        raise QueryFailed(
            Text("It filters on what its dataset does not have: {names}.", names=dropped)
        )
    return [answer(query, result) for query, result in zip(queries, results, strict=True)]


def sql_of(superset: Reader, datasource: Json, queries: list[Json], params: Json) -> str:
    """What Superset would send to the database. It is not run."""
    results = _post(superset, datasource, queries, params, TIMEOUT_SECONDS, runs=False)
    if errors := [result["error"] for result in results if result.get("error")]:
        raise _failed(superset, datasource, without_secrets(errors[0]))
    return "\n\n".join(result["query"].strip() for result in results)


def _post(
    superset: Reader,
    datasource: Json,
    queries: list[Json],
    params: Json,
    timeout: float,
    *,
    runs: bool,
) -> list[Json]:
    queries = list(map(filled_in, queries))
    try:
        return superset.databases.chart_data(datasource, queries, params, timeout, runs=runs)
    except OutcomeUnknown as error:
        message = Text("Its query got no answer in time. Open the chart in Superset.")
        raise TooSlow(message) from error
    except Rejected as error:
        if error.status in NO_VERDICT:
            raise
        raise _failed(superset, datasource, error.detail) from error


def filled_in(query: Json) -> Json:
    """An empty list of metrics is not the same as none: it makes Superset group the rows."""
    grouping: Json = {"metrics": []} if query.get("metrics") == [] else {}
    return stated(query, dict.fromkeys(query)) | grouping


def _failed(superset: Reader, datasource: Json, detail: str) -> QueryFailed:
    message = verbatim(detail.removeprefix("Error: "))
    is_filtered = quoted_rules.may_filter_us(superset, datasource["id"])
    return QueryFailed(quoted_rules.restricted(message) if is_filtered else message)


def answer(query: Json, result: Json) -> Answer:
    columns = list(map(str, result["colnames"]))
    times = {
        name for name, kind in zip(columns, result["coltypes"], strict=False) if kind == TEMPORAL
    }
    rows = [[_cell(row.get(name), name in times) for name in columns] for row in result["data"]]
    for at in (at for at, name in enumerate(columns) if name in times):
        if all(str(row[at] or MIDNIGHT).endswith(MIDNIGHT) for row in rows):
            for row in rows:
                row[at] = row[at] and row[at].removesuffix(MIDNIGHT)
    fetched = result.get("sql_rowcount") or result["rowcount"]
    return Answer(columns, rows, fetched == query.get("row_limit"), times)


def _cell(value: Any, is_time: bool) -> Any:
    if is_time and isinstance(value, int | float):
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=value)
        return moment.replace(tzinfo=None).isoformat()
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
