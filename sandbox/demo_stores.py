"""A small dashboard and two tenants' databases, for a newcomer to try merges and variants on."""

import json
import sqlite3
from contextlib import closing

from db.columns import Json
from ops.superset import Superset
from sandbox import demo_shop
from sandbox.instance import Instance

TITLE, TABLE, CHART = "Store Report", "store_orders", "Store Revenue by Product"
TENANTS = {"Acme": "USA", "Globex": "France"}
"""The country whose orders each has."""

COLUMNS = "(order_date DATETIME, country TEXT, product TEXT, sales REAL)"
ORDERS = "SELECT order_date, country, product_line, sales FROM cleaned_sales_data"
CHARTS: dict[str, Json] = {
    "Store Revenue": {"viz_type": "big_number_total", "metric": "revenue"},
    CHART: {
        "viz_type": "echarts_timeseries_bar",
        "x_axis": "product",
        "metrics": ["revenue"],
        "row_limit": 100,
    },
}


def add(dev: Instance, prod: Instance) -> None:
    for site in (dev, prod):
        site.warehouse_store.sql(f"CREATE TABLE {TABLE} {COLUMNS}")
        site.warehouse_store.sql(f"INSERT INTO {TABLE} {ORDERS}")
    with Superset(dev.connection) as api:
        demo_shop.add_dashboard(api, TITLE, TABLE, CHARTS)
        for name, country in TENANTS.items():
            rows = dev.warehouse_store.sql(f"{ORDERS} WHERE country = ?", country)
            with closing(sqlite3.connect(file := dev.folder / f"{name}.db")) as database, database:
                database.execute(f"CREATE TABLE {TABLE} {COLUMNS}")
                database.executemany(f"INSERT INTO {TABLE} VALUES (?, ?, ?, ?)", rows)
            api.post(
                "database/", json={"database_name": name, "sqlalchemy_uri": f"sqlite:///{file}"}
            )


def edit_chart(site: Instance, **settings: object) -> None:
    """Change the chart in Superset, as a person would."""
    with Superset(site.connection) as api:
        listed = api.list("chart", columns=["id", "slice_name", "params"])
        [chart] = [each for each in listed if each["slice_name"] == CHART]
        params = json.dumps(json.loads(chart["params"]) | settings)
        api.put(f"chart/{chart['id']}", json={"params": params})
