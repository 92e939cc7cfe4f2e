"""Trying a rule's clause. Superset stores any, and a bad one leaves virtual datasets unfiltered."""

from collections.abc import Iterable

from core import parallel
from core.errors import InvalidInput, Refused
from core.text import Text
from db.columns import Json
from ops.live import Instance
from ops.numbers import running

ANY_ROW = {"expressionType": "SQL", "sqlExpression": "1", "label": "one"}


def failures(clause: str, datasets: Iterable[str], target: Instance) -> dict[str, Text]:
    """Why it fails, by the UUID of each dataset on which it does."""

    def failure(row: Json) -> Text | None:
        try:
            _run(clause, row, target)
        except (InvalidInput, running.TooSlow) as error:
            return Text(
                "The clause does not work on {dataset}: {cause}",
                dataset=row["name"],
                cause=error.text,
            )
        return None

    rows = [target.inventory.by_key("dataset")[uuid] for uuid in datasets]
    rows = list(filter(target.superset.can_query, rows))  # A release tries the rest as it runs.
    found = zip(rows, parallel.each(failure, rows), strict=True)
    return {row["uuid"]: cause for row, cause in found if cause}


def leaves_a_row(clause: str, uuid: str, target: Instance) -> bool:
    """Whether our own account is seen to get a row of the dataset that meets the clause."""
    row = target.inventory.by_key("dataset")[uuid]
    try:
        return target.superset.can_query(row) and bool(_first_row(clause, row, target))
    except (InvalidInput, running.TooSlow):
        return False


def _first_row(clause: str, dataset: Json, target: Instance) -> list[Json]:
    query = {"columns": [ANY_ROW], "extras": {"where": clause}, "row_limit": 1}
    [answer] = running.run(target.superset, running.table(dataset["id"]), [query], {})
    return answer.records


def _run(clause: str, dataset: Json, target: Instance) -> None:
    from ops.numbers import execution
    from ops.sql import guard  # They load sqlglot.
    from ops.sql.identifiers import identifier
    from ops.sql.references import tables_in

    database = target.inventory.database_of(dataset)
    backend = database.get("backend", "")
    condition = f"SELECT 1 FROM (SELECT 1) AS t WHERE ({clause}\n)"
    if not guard.JINJA.search(clause):
        try:
            guard.read_only(condition, backend)
        except Refused as error:
            raise InvalidInput(error.text) from error
    if not tables_in(condition, backend):
        _first_row(clause, dataset, target)
        return
    # A rule may have a sub-query, but a chart's filter may not. So this one goes to SQL Lab.
    name = identifier(dataset["table_name"], backend)
    source = f"({dataset['sql'].rstrip().rstrip(';')}\n) AS {name}" if dataset.get("sql") else name
    sql = f"SELECT 1 FROM {source} WHERE ({clause})"
    execution.try_out(target.superset, database, dataset | {"sql": sql})
