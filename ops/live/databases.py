"""An environment's database connections, and the schemas, tables and columns behind them."""

from urllib.parse import unquote, urlencode, urlsplit

from core import parallel
from db.columns import Json
from ops.kinds import DATABASE, SCHEMA, TABLE
from ops.kinds.resolver import Resolver
from ops.superset import Superset, SupersetError


def everything(superset: Superset) -> list[Json]:
    return superset.list(DATABASE.resource, columns=DATABASE.list_columns)


def find(superset: Superset, name: str) -> Json:
    return Resolver(DATABASE, everything(superset), superset.name).one(name)


def default_catalog(superset: Superset, database: Json) -> str | None:
    """The one that the connection's URI names. Superset has no call that tells it."""
    path = f"database/{database['id']}"
    try:
        uri = urlsplit(superset.get(f"{path}/connection")["result"]["sqlalchemy_uri"])
        catalogs = superset.get(f"{path}/catalogs/")["result"]
    except SupersetError:
        return None
    named = [unquote(uri.path.strip("/").partition("/")[0]), uri.hostname]
    return next((name for name in named if name in catalogs), None)


def schemas(superset: Superset, database: Json) -> list[str]:
    return sorted(superset.get(f"database/{database['id']}/schemas/", q={"force": True})["result"])


def find_schema(superset: Superset, database: Json, name: str) -> str:
    rows = [{"name": schema} for schema in schemas(superset, database)]
    return Resolver(SCHEMA, rows, DATABASE.name_of(database)).one(name)["name"]


def tables(superset: Superset, database: Json, schema: str) -> list[Json]:
    query = {"schema_name": schema, "force": True}
    rows = superset.get(f"database/{database['id']}/tables/", q=query)["result"]
    return [{"name": row["value"], "type": row["type"]} for row in rows]


def find_table(superset: Superset, database: Json, name: str, among: list[str]) -> tuple[str, str]:
    """The schema and the exact name of `table` or `schema.table`, in one of these schemas."""
    listed = parallel.each(lambda schema: tables(superset, database, schema), among)
    rows = [
        {"name": f"{schema}.{table['name']}", "schema": schema, "table": table["name"]}
        for schema, found in zip(among, listed, strict=True)
        for table in found
    ]
    row = Resolver(TABLE, rows, DATABASE.name_of(database)).one(name)
    return row["schema"], row["table"]


def columns(superset: Superset, database: Json, schema: str, table: str) -> list[Json]:
    query = urlencode({"name": table, "schema": schema})
    found = superset.get(f"database/{database['id']}/table_metadata/?{query}")["columns"]
    return [
        {"name": column["name"], "type": column["longType"]}
        | ({"description": column["comment"]} if column.get("comment") else {})
        for column in found
    ]
