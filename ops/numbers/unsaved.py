"""Running a total against a dataset's definition that Superset does not hold yet."""

from db.columns import Json
from ops.kinds.chart_queries import Field, label_of
from ops.kinds.datasets import SOURCE_FIELDS
from ops.kinds.fields import parsed
from ops.live import Instance
from ops.live.warehouse import Place
from ops.numbers import execution
from ops.numbers.totals import Total
from ops.objects import Asset
from ops.sql.guard import read_only
from ops.sql.identifiers import identifier


def reads(dataset: Asset) -> list[object]:
    is_virtual = "sql" in dataset.content
    fields = (*SOURCE_FIELDS, "template_params")
    return [dataset.content.get(key) for key in fields if not (is_virtual and key == "name")]


def spelt_out(total: Total, saved: Asset | None, backend: str) -> Total:
    """With SQL in the place of each name that the `saved` dataset defines otherwise, or lacks."""
    content, known = total.dataset.content, saved.content if saved else {}

    def differs(part: str, name: object) -> bool:
        ours, theirs = (each.get(part, {}).get(str(name)) for each in (content, known))
        return ours is not None and (
            theirs is None or ours.get("expression") != theirs.get("expression")
        )

    def sql_of(name: str) -> str:
        return str(content["columns"][name].get("expression") or identifier(name, backend))

    def metric(field: Field) -> Field:
        if isinstance(field, str):
            is_own = differs("metrics", field)
            return _own(content["metrics"][field].get("expression", ""), field) if is_own else field
        name = parsed(field.get("column")).get("column_name")
        if field.get("expressionType") != "SIMPLE" or not differs("columns", name):
            return field
        call = str(field.get("aggregate")).replace("_DISTINCT", "(DISTINCT ")
        return _own(f"{call if '(' in call else call + '('}{sql_of(str(name))})", label_of(field))

    def condition(each: Json) -> Json:
        # SQL Lab's result has the plain columns under their names.
        is_plain = saved is None and not content["columns"].get(str(each["col"]), {}).get(
            "expression"
        )
        if is_plain or not differs("columns", each["col"]):
            return each
        return each | {"col": _own(sql_of(each["col"]), each["col"])}

    query = total.query
    filters = [each for each in query["filters"] if each.get("val") != "No filter"]
    is_timeless = query["time_range"] in (None, "No filter")
    return Total(
        total.dataset,
        query
        | {
            "metrics": list(map(metric, query["metrics"])),
            "filters": list(map(condition, filters)),
            "granularity": None if is_timeless else query["granularity"],
        },
    )


def lacking(total: Total) -> list[str]:
    """The saved metrics and the filters' columns that its dataset does not have."""
    content, query = total.dataset.content, total.query
    columns = [each["col"] for each in query["filters"]]
    named = [(query["metrics"], content["metrics"]), (columns, content["columns"])]
    return [
        name
        for names, known in named
        for name in names
        if isinstance(name, str) and name not in known
    ]


def has_stand_in(total: Total) -> bool:
    is_on_sql = any(isinstance(each["col"], dict) for each in total.query["filters"])
    return is_on_sql or bool(total.query["granularity"])


def check_new_sql(total: Total, present: Total | None, backend: str) -> None:
    """Nobody has approved it yet, so it must pass the guard of `run_sql`."""
    for sql in _expressions(total) - (_expressions(present) if present else set()):
        read_only(f"SELECT {sql}", backend)


def as_query(dataset: Asset, instance: Instance, timeout: float) -> Json:
    """A datasource with the dataset's rows. It is a query in SQL Lab's history."""
    table = Place.of(dataset)
    database = instance.inventory.by_key("database")[table.database]
    name = ".".join(identifier(part, database["backend"]) for part in table[1:] if part)
    sql = dataset.content.get("sql") or f"SELECT * FROM {name}"
    read_only(sql, database["backend"])
    reply = execution.try_out(instance.superset, database, dataset.content | {"sql": sql}, timeout)
    return {"id": reply.id, "type": "query"}


def _own(sql: str, label: str) -> Json:
    return {"expressionType": "SQL", "sqlExpression": sql, "label": label}


def _expressions(total: Total) -> set[str]:
    fields = [*total.query["metrics"], *(each["col"] for each in total.query["filters"])]
    written = [field.get("sqlExpression") for field in fields if isinstance(field, dict)]
    return set(filter(None, [*written, total.query["extras"]["where"]]))
