"""A dataset, between Superset's export and the canonical form."""

import json
import re

from core.text import Text
from db.columns import Json
from ops.kinds.fields import filled, parsed, stated, without
from ops.kinds.references import Reference, Visit, visit_field
from ops.kinds.spec import AssetSpec, Row

Version = tuple[int, int]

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
SINCE_6_1 = ("currency_code_column", "datetime_format")

MACRO = re.compile(
    r"(?P<start>\{\{-?\s*dataset\(\s*(?:dataset_id\s*=\s*)?)(?P<id>\d+)(?P<end>.*?\}\})", re.DOTALL
)
"""By `{{ dataset(7) }}` one virtual dataset reads another."""


def canonical(exported: Json, database: str) -> Json:
    return {
        "name": exported["table_name"],
        "database": database,
        **stated(exported, FIELDS),
        "columns": {
            column["column_name"]: stated(column, COLUMN_FIELDS) for column in exported["columns"]
        },
        "metrics": {
            metric["metric_name"]: stated(
                metric | {"currency": parsed(metric.get("currency"))}, METRIC_FIELDS
            )
            for metric in exported["metrics"]
        },
    }


def walk(content: Json, visit: Visit) -> Json:
    def macro(found: re.Match[str]) -> str:
        key = visit(Reference("dataset", int(found["id"]), is_in_jinja=True))
        return found[0] if key is None else f"{found['start']}{key}{found['end']}"

    content = dict(content)
    visit_field(visit, "database", content, "database")
    if content.get("sql"):
        content["sql"] = MACRO.sub(macro, content["sql"])
    return content


def for_version(content: Json, version: Version) -> Json:
    """Less the fields that this version's import would refuse."""
    if version >= (6, 1):
        return content
    columns = content["columns"]
    return without(content, *SINCE_6_1) | {
        "columns": {name: without(column, *SINCE_6_1) for name, column in columns.items()}
    }


def for_import(content: Json, database_uuid: str, version: Version) -> Json:
    unknown = () if version >= (6, 1) else SINCE_6_1
    return {
        "table_name": content["name"],
        "database_uuid": database_uuid,
        **without(filled(content, FIELDS), *unknown),
        "columns": [
            {"column_name": name, **without(filled(column, COLUMN_FIELDS), *unknown)}
            for name, column in content["columns"].items()
        ],
        "metrics": [
            {"metric_name": name, **_metric(metric, version)}
            for name, metric in content["metrics"].items()
        ],
    }


def without_defaults(config: Json) -> Json:
    """For a new dataset, which has no old values to clear. Superset is slow to parse each key."""
    columns = [
        {"column_name": column["column_name"], **stated(column, COLUMN_FIELDS)}
        for column in config["columns"]
    ]
    return config | {"columns": columns}


def _metric(metric: Json, version: Version) -> Json:
    if "currency" in metric and version < (6, 0):
        metric = metric | {"currency": json.dumps(metric["currency"])}
    return filled(metric, METRIC_FIELDS)


def _aliases(row: Row) -> list[object]:
    return [row.get("schema") and f"{row['schema']}.{row['table_name']}", row.get("id")]


DATASET = AssetSpec(
    kind="dataset",
    title=Text("dataset"),
    resource="dataset",
    name_field="table_name",
    aliases=_aliases,
    is_case_sensitive=True,
    columns=(
        "uuid",
        "changed_on_utc",
        "catalog",
        "schema",
        "database.id",
        "database.database_name",
    ),
    page="/explore/?datasource_type=table&datasource_id={id}",
    permission="Dataset",
    walk=walk,
    keeps_in_use=("dataset", "database"),
    definition=lambda row: {"database": row["database"]["id"], "sql": row["sql"]},
    definition_columns=("sql",),
    fields=FIELDS,
    required={"name": str, "database": str, "columns": dict, "metrics": dict},
    headlines=("database", "catalog", "schema", "sql"),
    import_type="SqlaTable",
    export_batch=100,
)
