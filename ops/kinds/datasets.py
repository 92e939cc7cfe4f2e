"""A dataset, between Superset's export and the canonical form."""

import json

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.kinds.fields import filled, parsed, stated, without
from ops.kinds.references import Visit, visit_all, visit_field
from ops.kinds.spec import AssetSpec, Row

FIELDS: Json = {
    "catalog": None,
    "schema": None,
    "sql": None,
    "description": None,
    "main_dttm_col": None,
    "currency_code_column": None,
    "default_endpoint": None,
    "offset": 0,
    "cache_timeout": None,
    "params": None,
    "template_params": None,
    "extra": None,
    "filter_select_enabled": True,
    "fetch_values_predicate": None,
    "normalize_columns": False,
    "always_filter_main_dttm": False,
}
COLUMN_FIELDS: Json = {
    "type": None,
    "expression": None,
    "verbose_name": None,
    "description": None,
    "advanced_data_type": None,
    "is_dttm": False,
    "is_active": True,
    "groupby": True,
    "filterable": True,
    "python_date_format": None,
    "datetime_format": None,
    "extra": None,
}
METRIC_FIELDS: Json = {
    "expression": "",
    "verbose_name": None,
    "description": None,
    "metric_type": None,
    "d3format": None,
    "currency": None,
    "warning_text": None,
    "extra": None,
}

SOURCE_FIELDS = ("database", "catalog", "schema", "name", "sql")
"""These say what a dataset reads."""
JSON_FIELDS = ("template_params", "extra")
"""Superset stores any text in these, but its import takes only an object."""

PARTS = {"columns": "column_name", "metrics": "metric_name"}
ORDERS = {"columns": "column_order", "metrics": "metric_order"}

RULES = "row_rules"
"""Its row-level rules by name. A dataset without this field may have any: they are not known."""

FILTERED_BY = "filtered_by"
"""The datasets whose rules a virtual one inherits, because it reads their tables."""

SURROUNDINGS = (*ORDERS.values(), RULES, FILTERED_BY)
"""They travel with a dataset, but are no edit to it and no drift."""


PLACEHOLDER_SQL = "SELECT 1 AS placeholder WHERE 1 = 0"


def canonical(exported: Json, database: str) -> Json:
    # No update can set `params`, so import is the only way in for that.
    exported = exported | {"params": parsed(exported.get("params"))}
    return {
        "name": exported["table_name"],
        "database": database,
        **stated(exported, FIELDS),
        "columns": {
            column["column_name"]: stated(column, COLUMN_FIELDS) for column in exported["columns"]
        },
        "metrics": {
            metric["metric_name"]: stated(metric | {"currency": _currency(metric)}, METRIC_FIELDS)
            for metric in exported["metrics"]
        },
    }


def orders(members: Json) -> Json:
    return {
        ORDERS[part]: [member[name] for member in members[part]]
        for part, name in PARTS.items()
        if len(members[part]) > 1
    }


def in_order(content: Json, part: str) -> list[str]:
    """The names of its columns, or of its metrics. Any that the order leaves out come last."""
    listed = [name for name in content.get(ORDERS[part], []) if name in content[part]]
    return list(dict.fromkeys([*listed, *content[part]]))


def reordered(content: Json, part: str) -> Json:
    """With its order brought up to date, after columns or metrics have come or gone."""
    order = in_order(content, part)
    return without(content, ORDERS[part]) | ({ORDERS[part]: order} if len(order) > 1 else {})


def walk(content: Json, visit: Visit) -> Json:
    content = dict(content)
    visit_field(visit, "database", content, "database")
    content = texts.visited(content, visit)
    if FILTERED_BY in content:
        content[FILTERED_BY] = visit_all(visit, "dataset", content[FILTERED_BY])
    return content


def placeholder(content: Json) -> Json:
    """A dataset in the same place that shows no data. It gets an id, and can be given rules."""
    place = stated(content, dict.fromkeys(("name", "database", "catalog", "schema")))
    return place | {"sql": PLACEHOLDER_SQL, "columns": {}, "metrics": {}}


def for_import(content: Json, database_uuid: str) -> Json:
    """Less what only `for_update` can set."""
    config = {"table_name": content["name"], "database_uuid": database_uuid}
    config |= _importable(filled(content, FIELDS))
    for part in PARTS:
        config[part] = [
            _importable(member(content, part, name)) for name in in_order(content, part)
        ]
    return config


def for_update(content: Json) -> Json:
    """The fields of a dataset, a column or a metric that import refuses, as text."""
    return {
        key: as_text(value)
        for key in JSON_FIELDS
        if not isinstance(value := content.get(key), dict | None)
    }


def member(content: Json, part: str, name: str) -> Json:
    """Return a column or a metric, with all its fields."""
    defaults = COLUMN_FIELDS if part == "columns" else METRIC_FIELDS
    return {PARTS[part]: name, **filled(content[part][name], defaults)}


def as_text(value: object) -> str | None:
    return value if isinstance(value, str | None) else json.dumps(value)


def without_defaults(config: Json) -> Json:
    """For a new dataset, which has no old values to clear. Superset is slow to parse each key."""
    columns = [
        {"column_name": column["column_name"], **stated(column, COLUMN_FIELDS)}
        for column in config["columns"]
    ]
    return config | {"columns": columns}


def _importable(fields: Json) -> Json:
    return without(fields, *for_update(fields))


def _currency(metric: Json) -> Json:
    """Superset's editor can save half of one as null, which its import refuses."""
    return stated(parsed(metric.get("currency")), {"symbol": None, "symbolPosition": None})


def _aliases(row: Row) -> list[object]:
    return [row.get("schema") and f"{row['schema']}.{row['table_name']}", row.get("id")]


DATASET = AssetSpec(
    kind="dataset",
    title=Text("dataset"),
    name_field="table_name",
    aliases=_aliases,
    is_case_sensitive=True,
    walk=walk,
    keeps_in_use=("dataset", "database"),
    fields=FIELDS,
    required={"name": str, "database": str, "columns": dict, "metrics": dict},
    headlines=("database", "catalog", "schema", "sql", RULES),
)
