"""Parts for data that declares none: `Result(data=…)`, and results stored without a layout.

This alone goes by names and shapes, in the way that such results were promised.
"""

from typing import Any

from db.columns import Json
from ops.results.parts import (
    Code,
    DataRows,
    Facts,
    ForPrograms,
    Graph,
    Links,
    Notes,
    Part,
    PlanOutline,
    Table,
    Tally,
)

BY_NAME: dict[str, type[Part]] = {
    "blockers": ForPrograms,
    "confirmation_id": ForPrograms,
    "missing": ForPrograms,
    "graph": Graph,
    "links": Links,
    "notes": Notes,
    "plan": PlanOutline,
    "tally": Tally,
}
OF_A_QUERY = ("columns", "rows", "truncated")


class _RowsAsTable(Table):
    withheld = ("rows",)


class _RowsAsFacts(Facts):
    withheld = ("rows",)


def parts_of(data: Json) -> list[Part]:
    if {"columns", "rows"} <= data.keys():
        rest = {key: value for key, value in data.items() if key not in OF_A_QUERY}
        return [DataRows(**{key: data[key] for key in data.keys() - rest.keys()}), *parts_of(rest)]
    return [_type_of(key, value)(**{key: value}) for key, value in data.items()]


def _type_of(key: str, value: Any) -> type[Part]:
    is_table = isinstance(value, list) and all(isinstance(row, dict) for row in value)
    if key in BY_NAME:
        return BY_NAME[key]
    if key == "rows":
        return _RowsAsTable if is_table else _RowsAsFacts
    if is_table:
        return Table
    return Code if isinstance(value, str) and (key == "sql" or "\n" in value) else Facts
