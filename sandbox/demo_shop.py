"""A dashboard that a rename in the warehouse has broken, for a newcomer to repair."""

import json

from db.columns import Json
from ops.kinds import layout
from ops.superset import Superset
from sandbox.instance import Instance

TITLE, TABLE = "Web Shop", "shop_orders"

AVERAGE = {"expressionType": "SIMPLE", "aggregate": "AVG", "column": {"column_name": "sales"}}
CHARTS: dict[str, Json] = {
    "Shop Revenue": {"viz_type": "big_number_total", "metric": "revenue"},
    "Shop Revenue by Month": {
        "viz_type": "echarts_timeseries_line",
        "x_axis": "order_date",
        "time_grain_sqla": "P1M",
        "metrics": ["revenue"],
    },
    "Average Order by Country": {
        "viz_type": "table",
        "groupby": ["country"],
        "metrics": [AVERAGE | {"label": "Average order"}],
    },
    "Orders by Product": {"viz_type": "pie", "groupby": ["product"], "metric": "count"},
}


def add(site: Instance) -> None:
    sql = site.warehouse_store.sql
    if sql("SELECT name FROM sqlite_master WHERE name = ?", TABLE):
        return
    sql("CREATE TABLE shop_orders (order_date DATETIME, country TEXT, product TEXT, sales REAL)")
    sql(
        "INSERT INTO shop_orders "
        "SELECT order_date, country, product_line, sales FROM cleaned_sales_data"
    )
    with Superset(site.connection) as api:
        add_dashboard(api, TITLE, TABLE, CHARTS)
    sql("ALTER TABLE shop_orders RENAME COLUMN sales TO net_amount")


def add_dashboard(api: Superset, title: str, table: str, settings: dict[str, Json]) -> None:
    dataset = _add_dataset(api, table)
    charts = [_add_chart(api, name, params, dataset) for name, params in settings.items()]
    number = api.post("dashboard/", json={"dashboard_title": title, "published": True})["id"]
    tree = layout.canonical({}, {chart: str(chart) for chart in charts})
    positions = layout.for_import(tree, lambda _kind, key: int(key))
    api.put(f"dashboard/{number}", json={"json_metadata": json.dumps({"positions": positions})})


def _add_dataset(api: Superset, table: str) -> int:
    [database, *_] = api.list("database", columns=["id"])
    place = {"database": database["id"], "schema": "main", "table_name": table}
    number: int = api.post("dataset/", json=place)["id"]
    [count] = api.get(f"dataset/{number}")["result"]["metrics"]
    metrics = [
        {key: count[key] for key in ("id", "metric_name", "expression")},
        {"metric_name": "revenue", "expression": "SUM(sales)"},
    ]
    api.put(f"dataset/{number}", json={"metrics": metrics})
    return number


def _add_chart(api: Superset, name: str, params: Json, dataset: int) -> int:
    chart = {
        "slice_name": name,
        "viz_type": params["viz_type"],
        "datasource_id": dataset,
        "datasource_type": "table",
        "params": json.dumps(params | {"datasource": f"{dataset}__table"}),
    }
    return int(api.post("chart/", json=chart)["id"])
