"""A dataset, between Superset's export and the canonical form."""

import json

from db.columns import Json
from ops.kinds.fields import Translate, filled, parsed, stated, translate_key, without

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


def translated(content: Json, translate: Translate) -> Json:
    content = dict(content)
    translate_key(translate, "database", content, "database")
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
