"""One read-only statement over extracts or stored rows, by DuckDB, in the child process."""

import json
import math
import re
from decimal import Decimal
from typing import Any

import duckdb

from core.errors import InvalidInput
from core.text import Text
from documents import limits

SETTINGS: dict[str, Any] = {
    "threads": 2,
    "memory_limit": "600MB",
    "temp_directory": "",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}
LONGEST_CELL = 2000


def query(sql: str, tables: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """A table has `columns`, and either the `path` of its extract or its `rows`."""
    database = duckdb.connect(config=SETTINGS)
    database.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
    words = set(re.findall(r"\w+", sql.casefold()))
    used = [name for name in tables if name in words]
    try:
        for name in used or tables:
            if "rows" in tables[name]:
                _insert(database, name, **tables[name])
            else:
                database.execute(_loading(name, **tables[name]))
        database.execute("SET enable_external_access = false; SET lock_configuration = true")
        # Only now, because merely parsing some statements opens files.
        statements = database.extract_statements(sql)
        if [statement.type for statement in statements] != [duckdb.StatementType.SELECT]:
            raise InvalidInput(Text("Give exactly one SELECT statement. Files are read-only."))
        result = database.sql(sql)
        rows = _fetchable(result).limit(limits.RESULT_ROWS + 1).fetchall()
    except duckdb.Error as error:
        detail = " ".join(str(error).partition("\n\nLINE")[0].split())[:400].rstrip(".")
        raise InvalidInput(Text("The query failed: {detail}.", detail=detail)) from None
    return {
        "columns": result.columns,
        "rows": [list(map(_scalar, row)) for row in rows[: limits.RESULT_ROWS]],
        "truncated": len(rows) > limits.RESULT_ROWS,
        "used": used,
    }


def _insert(
    database: duckdb.DuckDBPyConnection, name: str, columns: list[str], rows: list[list[Any]]
) -> None:
    """As one JSON parameter, since binding each value takes seconds for a few thousand rows."""
    typed = ", ".join(
        f"CAST(item ->> {at} AS {_type_of([row[at] for row in rows])}) AS {_quoted(column or '_')}"
        for at, column in enumerate(columns)
    )
    source = "SELECT unnest(json_extract($1::JSON, '$[*]')) AS item"
    database.execute(
        f"CREATE TABLE {_quoted(name)} AS SELECT {typed} FROM ({source})", [json.dumps(rows)]
    )


def _type_of(values: list[Any]) -> str:
    """Lists and objects stay JSON text."""
    types = {type(value) for value in values if value is not None}
    if types == {bool}:
        return "BOOLEAN"
    if types == {int}:
        return "HUGEINT"
    return "DOUBLE" if types and types <= {int, float} else "VARCHAR"


def _loading(name: str, path: str, columns: list[dict[str, str]]) -> str:
    """A cell such as n/a in a column of numbers becomes NULL."""
    fields = ", ".join(f"'c{at}': 'VARCHAR'" for at in range(len(columns)))
    typed = ", ".join(
        f"{_cast(f'c{at}', each)} AS {_quoted(each['name'])}" for at, each in enumerate(columns)
    )
    return f"""
        CREATE TABLE {_quoted(name)} AS SELECT {typed} FROM read_csv(
            {_quoted(path, "'")}, columns = {{{fields}}}, auto_detect = false, header = false,
            delim = ',', quote = '"', escape = '"', max_line_size = 16000000, buffer_size = 32000000
        )"""


def _cast(field: str, column: dict[str, str]) -> str:
    if column["type"] == "VARCHAR":
        return field
    if column["type"] == "TIMESTAMP":  # A plain cast would drop an offset without applying it.
        return f"TRY_CAST({field} AS TIMESTAMPTZ)::TIMESTAMP"
    number = f"TRY_CAST(trim({field}, '{column['unit']}') AS {column['type']})"
    return (
        f"CASE WHEN isfinite({number}) THEN {number} END" if column["type"] == "DOUBLE" else number
    )


def _fetchable(result: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    """The driver needs pytz for a time with a zone, so those are fetched as text."""
    casts = ["::VARCHAR" if "TIME ZONE" in str(each) else "" for each in result.types]
    if not any(casts):
        return result
    return result.project(", ".join(f"#{at}{cast}" for at, cast in enumerate(casts, 1)))


def _quoted(text: str, mark: str = '"') -> str:
    return mark + text.replace(mark, mark * 2) + mark


def _scalar(value: Any) -> Any:
    if isinstance(value, Decimal):  # As text if JSON's numbers would round it.
        if value == value.to_integral_value():
            return int(value)
        return float(value) if Decimal(repr(float(value))) == value else str(value)
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    text = str(value)
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…"
