"""An environment's database connections, and the schemas, tables and columns behind them."""

from collections.abc import Collection
from urllib.parse import urlencode

from core import parallel
from core.errors import Ambiguous, NotFound
from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops.superset import Superset

COLUMNS = ["id", "database_name", "backend", "allow_dml", "expose_in_sqllab"]
MOST_SUGGESTIONS = 10


def everything(superset: Superset) -> list[Json]:
    return superset.list("database", columns=COLUMNS)


def find(superset: Superset, name: str) -> Json:
    known = {row["database_name"]: row for row in everything(superset)}
    missing = Text("There is no database {name} on {place}.", name=name, place=superset.name)
    return known[_choose(name, known, missing)]


def schemas(superset: Superset, database: Json) -> list[str]:
    return sorted(superset.get(f"database/{database['id']}/schemas/", q={"force": True})["result"])


def find_schema(superset: Superset, database: Json, name: str) -> str:
    place = database["database_name"]
    missing = Text("There is no schema {name} in {place}.", name=name, place=place)
    return _choose(name, schemas(superset, database), missing)


def tables(superset: Superset, database: Json, schema: str) -> list[Json]:
    query = {"schema_name": schema, "force": True}
    rows = superset.get(f"database/{database['id']}/tables/", q=query)["result"]
    return [{"name": row["value"], "type": row["type"]} for row in rows]


def find_table(superset: Superset, database: Json, name: str, among: list[str]) -> tuple[str, str]:
    """The schema and the exact name of `table` or `schema.table`, in one of these schemas."""
    listed = parallel.each(lambda schema: tables(superset, database, schema), among)
    known = {
        f"{schema}.{table['name']}": (schema, table["name"])
        for schema, found in zip(among, listed, strict=True)
        for table in found
    }
    for spelling in (str, fold):
        matches = [full for full, (_, table) in known.items() if spelling(table) == spelling(name)]
        if matches:
            return known[_only(name, matches)]
    place = database["database_name"]
    missing = Text("There is no table {name} in {place}.", name=name, place=place)
    return known[_choose(name, known, missing)]


def columns(superset: Superset, database: Json, schema: str, table: str) -> list[Json]:
    query = urlencode({"name": table, "schema": schema})
    found = superset.get(f"database/{database['id']}/table_metadata/?{query}")["columns"]
    return [
        {"name": column["name"], "type": column["longType"]}
        | ({"description": column["comment"]} if column.get("comment") else {})
        for column in found
    ]


def _choose(name: str, known: Collection[str], missing: Text) -> str:
    if name in known:
        return name
    if matches := [other for other in known if fold(other) == fold(name)]:
        return _only(name, matches)
    if similar := near(name, known) or sorted(known)[:MOST_SUGGESTIONS]:
        advice = Text("Did you mean: {similar}?", similar=similar)
    else:
        advice = Text("Check what the environment's account may see in Superset.")
    raise NotFound(Text("{missing} {advice}", missing=missing, advice=advice))


def _only(name: str, matches: list[str]) -> str:
    if len(matches) > 1:
        raise Ambiguous(
            Text("“{name}” could be any of: {matches}. Name one.", name=name, matches=matches)
        )
    return matches[0]
