"""Reading on in an earlier result."""

from typing import Annotated

from pydantic import Field

from core.errors import InvalidInput, NotFound, Refused
from core.text import Text
from ops.plan import Result
from ops.results import ListedRows, Offers, Page, Part, SeriesRows, Table, offer
from tools import stored_results
from tools.arguments import Multiline
from tools.catalogue import find_tool
from tools.compact import READ_RESULT
from tools.contents import Rows
from tools.spec import Arguments, Context, Name, tool

PAGE_ROWS = 200


class Reading(Arguments):
    result: Name | None = Field(
        None, description="As the result names itself. By default the latest"
    )
    table: Name | None = Field(None, description="One of its tables. By default the first")
    offset: int = Field(0, ge=0, description="How many rows to skip")
    sql: Annotated[Name | None, Multiline()] = Field(
        None,
        description="One DuckDB SELECT. That table is called result, and others by their names",
    )


@tool(Text("Read more of a result"), is_private=True, searches_knowledge=True)
def read_result(context: Context, args: Reading) -> Result:
    """Read the rows of an earlier result that were cut, or count, filter and sort all of its rows
    with SQL. It asks Superset nothing again."""
    call, contents = stored_results.find(context, args.result)
    tables = contents.tables
    if not tables:
        raise Refused(Text("An admin forbids sending this result's rows to the model."))
    name = next(iter(tables)) if args.table in (None, "result") else args.table
    if name not in tables:
        raise NotFound(
            Text("That result has no table {name}. It has: {names}.", name=name, names=list(tables))
        )
    found = (
        _answer(args.sql, args.offset, tables | {"result": tables[name]})
        if args.sql
        else _page(stored_results.name_of(call), name, tables[name], args.offset)
    )
    title = earlier.title if (earlier := find_tool(call.tool)) else call.tool
    found.summary = Text(
        "From an earlier result of “{tool}”. {summary}", tool=title, summary=found.summary
    )
    if contents.is_part:
        found.summary = Text(
            "{summary} That result held only some of the rows.", summary=found.summary
        )
    return found


def _page(source: str, name: str, table: Rows, offset: int) -> Result:
    total, rows = len(table.rows), table.rows[offset : offset + PAGE_ROWS]
    if offset and not rows:
        raise InvalidInput(
            Text("There {total:is only # row|are only # rows}. Skip fewer.", total=total)
        )
    parts: list[Part] = [
        SeriesRows(columns=table.columns, rows=rows)
        if table.is_data
        else Table(**{name: [dict(zip(table.columns, row, strict=True)) for row in rows]}),
        Page({"result": source, "table": name, "offset": offset, "total": total}),
    ]
    if (end := offset + len(rows)) < total:
        more = offer(Text("Show the next rows"), READ_RESULT, result=source, table=name, offset=end)
        parts.append(Offers([more]))
    summary = Text(
        "There {total:is # row|are # rows} in all. These start at row {first:#}.",
        first=offset + 1,
        total=total,
    )
    return Result.of(summary, *parts)


def _answer(sql: str, offset: int, tables: dict[str, Rows]) -> Result:
    from documents import child, limits  # No other tool should wait for this import.

    given = {name: {"columns": each.columns, "rows": each.rows} for name, each in tables.items()}
    try:
        found = child.run("query", limits.QUERY_SECONDS, sql=sql, tables=given)
    except InvalidInput as error:
        # The names of data's columns can be values, and an error is never withheld.
        known = [n if t.is_data else f"{n} ({', '.join(t.columns)})" for n, t in tables.items()]
        raise InvalidInput(
            Text("{cause} The tables: {tables}.", cause=error.text, tables=known)
        ) from None
    found["rows"] = found["rows"][offset:]
    summary = Text("The query returned {count:# row|# rows}.", count=len(found["rows"]))
    if found["truncated"]:
        summary = Text("{summary} There are more, so narrow the query.", summary=summary)
    has_data = any(tables[name].is_data for name in found.pop("used") or tables)
    return Result.of(summary, (SeriesRows if has_data else ListedRows)(**found))
