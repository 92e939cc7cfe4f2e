"""Finding the database connection, the schema or the table that a person means."""

from core import parallel
from db.columns import Json
from ops.kinds import SCHEMA, TABLE
from ops.kinds.resolver import Resolver
from ops.superset import Reader


def find(superset: Reader, name: str) -> Json:
    return superset.inventory.resolver("database").one(name)


def find_schema(superset: Reader, database: Json, name: str) -> str:
    rows = [{"name": schema} for schema in superset.databases.schemas(database["id"])]
    return Resolver(SCHEMA, rows, database["name"]).one(name)["name"]


def find_table(superset: Reader, database: Json, name: str, among: list[str]) -> tuple[str, str]:
    """Return the schema and the exact name of `table` or `schema.table`, among these schemas."""
    listed = parallel.each(lambda schema: superset.databases.tables(database["id"], schema), among)
    rows = [
        {"name": f"{schema}.{table['name']}", "schema": schema, "table": table["name"]}
        for schema, found in zip(among, listed, strict=True)
        for table in found
    ]
    row = Resolver(TABLE, rows, database["name"]).one(name)
    return row["schema"], row["table"]
