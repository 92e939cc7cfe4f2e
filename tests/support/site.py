"""Working in a Superset through its API, and looking at it without Dashwarden's own reading."""

import json
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

from ops.superset import Superset

NAMED_IN = {
    "dashboard": ("dashboards", "dashboard_title"),
    "chart": ("slices", "slice_name"),
    "dataset": ("tables", "table_name"),
}
ASSET_TABLES = (
    *("dashboards", "slices", "tables", "table_columns", "sql_metrics", "dbs"),
    *("dashboard_slices", "dashboard_user", "slice_user", "sqlatable_user", "dashboard_roles"),
)


class Site:
    """Objects go by their names, which the tests keep unique."""

    def __init__(self, instance, api):
        self.instance = instance
        self.api = api
        self.name = instance.name
        self.version = tuple(map(int, instance.version.split(".")[:2]))

    def names(self, kind):
        table, column = NAMED_IN[kind]
        return sorted(name for (name,) in self.sql(f"SELECT {column} FROM {table}"))

    def id(self, kind, name):
        table, column = NAMED_IN[kind]
        [(number,)] = self.sql(f"SELECT id FROM {table} WHERE {column} = ?", name)
        return number

    def get(self, kind, name):
        return self.api.get(f"{kind}/{self.id(kind, name)}")["result"]

    def update(self, kind, name, **fields):
        self.api.put(f"{kind}/{self.id(kind, name)}", json=fields)

    def delete(self, kind, name):
        self.api.delete(f"{kind}/{self.id(kind, name)}")

    def owners(self, kind, name):
        return sorted(owner["first_name"] for owner in self.get(kind, name)["owners"])

    def tags(self, kind, name):
        tags = self.get(kind, name)["tags"]
        return sorted(tag["name"] for tag in tags if ":" not in tag["name"])

    def params(self, chart):
        return json.loads(self.get("chart", chart)["params"])

    def metadata(self, dashboard):
        return json.loads(self.get("dashboard", dashboard)["json_metadata"])

    def position(self, dashboard):
        return json.loads(self.get("dashboard", dashboard)["position_json"])

    def charts_on(self, dashboard):
        return sorted(self.get("dashboard", dashboard)["charts"])

    def metrics(self, dataset):
        return {m["metric_name"]: m["expression"] for m in self.get("dataset", dataset)["metrics"]}

    def add_table(self, name):
        self.warehouse_sql(f'CREATE TABLE "{name}" (region TEXT, amount REAL)')
        self.warehouse_sql(f'INSERT INTO "{name}" VALUES (?, 1)', self.name)

    def add_database(self, name, **extra):
        uri = self.instance.warehouse_store.uri
        body = {"database_name": name, "sqlalchemy_uri": uri, "extra": json.dumps(extra)}
        return self.api.post("database/", json=body)["id"]

    def add_dataset(self, name, *, sql=None, schema="main", database=1, **metrics):
        body = {"database": database, "schema": schema, "table_name": name, "sql": sql}
        number = self.api.post("dataset/", json=body)["id"]
        if metrics:
            self.set_metrics(name, **metrics)
        return number

    def set_metrics(self, dataset, **metrics):
        ids = {m["metric_name"]: {"id": m["id"]} for m in self.get("dataset", dataset)["metrics"]}
        listed = [{"metric_name": k, "expression": v, **ids.get(k, {})} for k, v in metrics.items()]
        self.update("dataset", dataset, metrics=listed)

    def add_chart(self, name, dataset, *, viz_type="table", **params):
        dataset_id = dataset if isinstance(dataset, int) else self.id("dataset", dataset)
        body = {
            "slice_name": name,
            "viz_type": viz_type,
            "datasource_id": dataset_id,
            "datasource_type": "table",
            "params": json.dumps({"datasource": f"{dataset_id}__table", **params}),
        }
        return self.api.post("chart/", json=body)["id"]

    def set_params(self, chart, **params):
        self.update("chart", chart, params=json.dumps(self.params(chart) | params))

    def add_dashboard(self, title, charts=(), **fields):
        body = {"dashboard_title": title, "published": True, **fields}
        number = self.api.post("dashboard/", json=body)["id"]
        self.arrange(number, charts)
        return number

    def arrange(self, dashboard, charts, **metadata):
        """Save the dashboard as its editor does, with each chart in a row of its own."""
        number = dashboard if isinstance(dashboard, int) else self.id("dashboard", dashboard)
        position = grid({name: self.id("chart", name) for name in charts})
        body = {"json_metadata": json.dumps(metadata | {"positions": position})}
        self.api.put(f"dashboard/{number}", json=body)

    def add_layer(self, name):
        return self.api.post("annotation_layer/", json={"name": name, "descr": name})["id"]

    def add_tag(self, dashboard, tag):
        path = f"tag/3/{self.id('dashboard', dashboard)}/"
        self.api.post(path, json={"properties": {"tags": [tag]}})

    def embed(self, dashboard, *domains):
        path = f"dashboard/{self.id('dashboard', dashboard)}/embedded"
        return self.api.post(path, json={"allowed_domains": domains})["result"]

    def embedding(self, dashboard):
        return self.api.get(f"dashboard/{self.id('dashboard', dashboard)}/embedded")["result"]

    @contextmanager
    def used_by(self, user):
        with Superset(replace(self.instance.connection, username=user)) as api:
            yield Site(self.instance, api)

    def role(self, name):
        return self.sql("SELECT id FROM ab_role WHERE name = ?", name)[0][0]

    def add_user(self, name, role="Alpha"):
        """With the admin's password. Not every release has an API for this."""
        number = self.insert(
            "ab_user",
            username=name,
            first_name=name,
            last_name="Doe",
            email=f"{name}@example.com",
            active=True,
            password=self.sql("SELECT password FROM ab_user WHERE username = 'admin'")[0][0],
            created_on="2020-01-01 00:00:00",
        )
        self.insert("ab_user_role", user_id=number, role_id=self.role(role))
        return number

    def grant(self, role, permission):
        """Such as `can_read on Chart`. One that this Superset does not have is left out."""
        for (pair,) in self.sql(
            "SELECT pair.id FROM ab_permission_view pair "
            "JOIN ab_permission verb ON verb.id = pair.permission_id "
            "JOIN ab_view_menu subject ON subject.id = pair.view_menu_id "
            "WHERE verb.name || ' on ' || subject.name = ?",
            permission,
        ):
            held = "SELECT permission_view_id FROM ab_permission_view_role WHERE role_id = ?"
            if (pair,) not in self.sql(held, number := self.role(role)):
                self.insert("ab_permission_view_role", role_id=number, permission_view_id=pair)

    def insert(self, table, **row):
        """A row in one of Flask-AppBuilder's tables, whose ids have no default on PostgreSQL."""
        number = f"nextval('{table}_id_seq')" if self.instance.engine == "postgresql" else "NULL"
        marks = ", ".join("?" * len(row))
        statement = f"INSERT INTO {table} (id, {', '.join(row)}) VALUES ({number}, {marks})"
        return self.sql(f"{statement} RETURNING id", *row.values())[0][0]

    def sql(self, statement, *values):
        """On Superset's metadata. MariaDB needs quotes around "schema" and "sql"."""
        return self.instance.metadata_store.sql(statement, *values)

    def warehouse_sql(self, statement, *values):
        return self.instance.warehouse_store.sql(statement, *values)

    def rows(self):
        """All that Superset stores about assets, times included. Any write at all shows here."""
        return {table: Counter(self.sql(f"SELECT * FROM {table}")) for table in ASSET_TABLES}

    def contents(self):
        """What people would notice, from Superset's own tables and free of row ids."""
        queries = {
            "dashboards": "SELECT uuid, dashboard_title, slug, published, position_json "
            "FROM dashboards",
            "charts": "SELECT uuid, slice_name, viz_type, datasource_id, params FROM slices",
            "datasets": 'SELECT uuid, table_name, database_id, "schema", "sql", description '
            "FROM tables",
            "columns": "SELECT table_id, column_name, type FROM table_columns "
            "WHERE table_id IN (SELECT id FROM tables)",
            "metrics": "SELECT table_id, metric_name, expression FROM sql_metrics "
            "WHERE table_id IN (SELECT id FROM tables)",
            "links": "SELECT dashboard_id, slice_id FROM dashboard_slices "
            "WHERE slice_id IS NOT NULL",
            "dashboard owners": "SELECT dashboard_id, user_id FROM dashboard_user",
            "chart owners": "SELECT slice_id, user_id FROM slice_user",
            "dataset owners": "SELECT table_id, user_id FROM sqlatable_user",
            "roles": "SELECT dashboard_id, role_id FROM dashboard_roles",
        }
        return {key: {tuple(map(_plain, row)) for row in self.sql(q)} for key, q in queries.items()}


def grid(charts):
    rows = [f"ROW-{name}" for name in charts]
    position = {
        "DASHBOARD_VERSION_KEY": "v2",
        "ROOT_ID": {"id": "ROOT_ID", "type": "ROOT", "children": ["GRID_ID"]},
        "GRID_ID": {"id": "GRID_ID", "type": "GRID", "children": rows, "parents": ["ROOT_ID"]},
    }
    for row, (name, number) in zip(rows, charts.items(), strict=True):
        key, parents = f"CHART-{name}", ["ROOT_ID", "GRID_ID"]
        position[row] = {
            "id": row,
            "type": "ROW",
            "children": [key],
            "parents": parents,
            "meta": {},
        }
        position[key] = {
            "id": key,
            "type": "CHART",
            "children": [],
            "parents": [*parents, row],
            "meta": {"chartId": number, "sliceName": name, "width": 4, "height": 50},
        }
    return position


def _plain(value):
    """JSON in one spelling."""
    if isinstance(value, str) and value.startswith("{"):
        return json.dumps(json.loads(value), sort_keys=True)
    return value
