"""Adding to a sandbox instance the things that the inspecting tools should find."""

import json

from core.text import localised
from tests.support.calls import done


def data(tool, **arguments):
    return localised(done(tool, environment="dev", **arguments).data)


def names(rows, key="name"):
    return {row[key] for row in rows}


def id_of(api, resource, name):
    column = {"dataset": "table_name", "dashboard": "dashboard_title"}[resource]
    [row] = [row for row in api.list(resource, columns=["id", column]) if row[column] == name]
    return row["id"]


def add_dashboard(api, title, **fields):
    return api.post("dashboard/", json={"dashboard_title": title, **fields})["id"]


def add_dataset(api, name, sql):
    body = {"database": 1, "schema": "main", "table_name": name, "sql": sql}
    return api.post("dataset/", json=body)["id"]


def add_chart(api, name, dataset, dashboards=(), viz_type="table", **params):
    body = {
        "slice_name": name,
        "viz_type": viz_type,
        "datasource_id": dataset,
        "datasource_type": "table",
        "dashboards": list(dashboards),
        "params": json.dumps(params),
    }
    return api.post("chart/", json=body)["id"]


def where(column, value):
    simple = {"expressionType": "SIMPLE", "clause": "WHERE", "operator": "=="}
    return [simple | {"subject": column, "comparator": value}]


def sql_metric(sql):
    return {"expressionType": "SQL", "sqlExpression": sql, "label": "own"}


def with_filter(name, dataset, column, under="native_filter_configuration"):
    target = {"datasetId": dataset, "column": {"name": column}}
    entry = {"id": "NATIVE_FILTER-1", "name": name, "targets": [target]}
    return json.dumps({under: [entry]})
