"""Tools that look at databases, datasets and the rows in them."""

from typing import Annotated

from pydantic import Field

from access.readers import Topic
from core.errors import InvalidInput
from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops import environments, mirror
from ops.live import databases, entries
from ops.plan import Result
from ops.results import DataRows, Facts, Table
from ops.superset import Reader
from tools.arguments import Database, Multiline
from tools.spec import Arguments, Context, EnvironmentName, Name, tool


class SqlArguments(Arguments):
    environment: EnvironmentName
    database: Database = Field(description="Name of a database connection")
    sql: Annotated[Name, Multiline()] = Field(
        max_length=100_000, description="One SELECT in the database's dialect"
    )
    schema_name: Name | None = Field(None, alias="schema")
    limit: int = Field(1000, ge=1, le=10_000, description="The most rows to return")


def _written_by_model(context: Context, args: SqlArguments) -> Text | None:
    environment = environments.get(args.environment)
    if not (context.by_model and environment.protected):
        return None
    from ops.sql.guard import read_only

    # Nobody should be asked to confirm what would then be refused.
    database = databases.find(environments.reader(environment.name), args.database)
    read_only(args.sql, database["backend"])
    return Text(
        "The model wrote this SQL, and {name} is protected. Read it before it runs.",
        name=environment.name,
    )


@tool(Text("Run SQL"), about=Topic.ROWS, caution=_written_by_model)
def run_sql(context: Context, args: SqlArguments) -> Result:
    """Run one read-only SELECT, without Jinja, on a database and return its rows."""
    from ops.numbers import execution  # It loads sqlglot, which most commands never need.

    superset = environments.reader(args.environment)
    database = databases.find(superset, args.database)
    found = execution.run(
        superset,
        database,
        args.sql,
        schema=args.schema_name,
        limit=args.limit,
        progress=context.progress,
    )
    summary = Text(
        "{database} on {name} returned {count:# row|# rows}.",
        database=database["database_name"],
        name=superset.name,
        count=len(found.rows),
    )
    if found.truncated:
        summary = Text(
            "{summary} The result was cut there. Narrow the query or raise the limit to see more.",
            summary=summary,
        )
    return Result.of(summary, DataRows(**vars(found)))


class ExploreArguments(Arguments):
    environment: EnvironmentName
    database: Database | None = Field(None, description="Leave out to list the connections")
    schema_name: Name | None = Field(None, alias="schema", description="List its tables")
    table: str | None = Field(None, description="List its columns")


@tool(Text("Explore a database"))
def explore_database(context: Context, args: ExploreArguments) -> Result:
    """List an environment's databases, a database's schemas, a schema's tables, or a table's
    columns."""
    superset = environments.reader(args.environment)
    if not (args.database or args.schema_name or args.table):
        return _connections(superset)
    database = databases.find(superset, args.database) if args.database else _sole(superset)
    if args.schema_name:
        schemas = [databases.find_schema(superset, database, args.schema_name)]
    else:
        schemas = superset.databases.schemas(database["id"])
    name = database["database_name"]
    if args.table:
        schema, table = databases.find_table(superset, database, args.table, schemas)
        columns = superset.databases.columns(database["id"], table, schema)
        summary = Text(
            "{name} has {count:# column|# columns}.", name=f"{schema}.{table}", count=len(columns)
        )
        return Result.of(summary, Facts(database=name), Table(columns=columns))
    facts = Facts(database=name, schemas=schemas)
    if len(schemas) != 1:
        summary = Text("{name} has {count:# schema|# schemas}.", name=name, count=len(schemas))
        return Result.of(summary, facts)
    tables = superset.databases.tables(database["id"], schemas[0])
    summary = Text(
        "{name} has {count:# table|# tables}.", name=f"{name}.{schemas[0]}", count=len(tables)
    )
    return Result.of(summary, facts, Table(tables=tables))


def _connections(superset: Reader) -> Result:
    rows = [
        {"name": row["database_name"], "type": row["backend"], "allows_dml": bool(row["allow_dml"])}
        for row in superset.inventory.by_id("database").values()
    ]
    summary = Text(
        "{name} has {count:# database|# databases}.", name=superset.name, count=len(rows)
    )
    return Result.of(summary, Table(databases=rows))


def _sole(superset: Reader) -> Json:
    known = list(superset.inventory.by_id("database").values())
    if len(known) != 1:
        names = [row["database_name"] for row in known] or Text("none")
        raise InvalidInput(Text("Name the database too. Known: {names}.", names=names))
    return known[0]


class SearchArguments(Arguments):
    environment: EnvironmentName
    query: str | None = Field(None, description="Words to look for. Leave out to list all")


@tool(Text("Search datasets"))
def search_datasets(context: Context, args: SearchArguments) -> Result:
    """List an environment's datasets, or those whose name, schema, database or description has the
    given words."""
    listing = mirror.listed(args.environment)
    superset, rows = listing.superset, listing.rows("dataset").values()
    words = fold(args.query or "").split()
    matches = [
        entries.entry(
            superset,
            "dataset",
            row,
            database=row["database"]["database_name"],
            schema=row["schema"],
            kind=row["kind"],
        )
        for row in rows
        if all(word in _searchable(row) for word in words)
    ]
    matches.sort(key=lambda match: fold(match["name"]))
    summary = Text(
        "Found {count:# dataset|# datasets} on {name}.", name=superset.name, count=len(matches)
    )
    names = [row["table_name"] for row in rows]
    if args.query and not matches and (similar := near(args.query, names)):
        summary = Text("{summary} Similar names: {similar}.", summary=summary, similar=similar)
    return Result.of(summary, Table(datasets=matches))


def _searchable(row: Json) -> str:
    parts = [row["table_name"], row["schema"], row["database"]["database_name"], row["description"]]
    return fold(" ".join(filter(None, parts)))
