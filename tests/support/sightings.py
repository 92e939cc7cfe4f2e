"""What people get from Superset by their own requests, and what the access function says they do.

Every row of the tables that these tests use has an `amount` of its own, which stands for it.
"""

import json
from contextlib import ExitStack, suppress
from dataclasses import replace
from uuid import UUID

from ops.live import Instance
from ops.live.warehouse import Place
from ops.permissions import reading
from ops.permissions.filters import as_sql
from ops.superset import SignInFailed, Superset, SupersetError
from ops.superset.rest.reader import RestReader


class Onlookers(ExitStack):
    """Some users, each signed in as themselves.

    A sighting is a user with a dashboard's UUID, a dataset's UUID and a row, or a row in SQL Lab.
    """

    def __init__(self, site, users, tables):
        super().__init__()
        self.site = site
        self.tables = tables
        self.database = site.sql("SELECT database_name FROM dbs WHERE id = 1")[0][0]
        self.sessions = {
            user: self.enter_context(Superset(replace(site.instance.connection, username=user)))
            for user in users
        }

    def see(self):
        ways = self._ways_to_datasets()
        boards = {
            number: _text(uuid) for number, uuid in self.site.sql("SELECT id, uuid FROM dashboards")
        }
        inactive = {
            name for (name,) in self.site.sql("SELECT username FROM ab_user WHERE NOT active")
        }
        found = set()
        for user, api in self.sessions.items():
            if user in inactive:
                # Its session would give up for good after a refused password.
                with Superset(api.connection) as fresh:
                    found |= {(user, "signs in")} if _rows(fresh.list, "dashboard") else set()
                continue
            listed = _rows(api.list, "dashboard", columns=["id"])
            found |= {(user, "dashboard", boards[row["id"]]) for row in listed}
            for (number, uuid), forms in ways.items():
                rows = next(filter(None, (_query(api, number, form) for form in forms)), [])
                found |= {(user, "dataset", uuid, row["amount"]) for row in rows}
            for table in self.tables if self._has_sql_lab(api) else []:
                found |= {(user, "SQL Lab", row["amount"]) for row in _in_sql_lab(api, table)}
        return found

    def datasets(self):
        return {uuid for _, uuid in self._ways_to_datasets()}

    def holders_of_the_schema(self):
        wide = {"schema_access", "database_access", "all_datasource_access"}
        return {
            user
            for user, api in self.sessions.items()
            for permissions in api.get("me/roles/")["result"]["roles"].values()
            if wide & {verb for verb, _subject in permissions}
        }

    def predict(self):
        rights, found = reading.rights(Instance(RestReader(self.site.api))), set()
        # One that a late import has made from a stub has no column to ask for.
        with_columns = "SELECT uuid FROM tables WHERE id IN (SELECT table_id FROM table_columns)"
        answering = {_text(uuid) for (uuid,) in self.site.sql(with_columns)}
        for user in self.sessions:
            person = rights.people[user]
            reach = rights.reach(person)
            found |= {(user, "dashboard", uuid) for uuid in reach.dashboards}
            for uuid in reach.shown & answering:
                for rows in rights.rows(person, uuid):
                    amounts = self._amounts(rows.table.name, rows.filter)
                    found |= {(user, "dataset", uuid, amount) for amount in amounts}
            catalog = rights.databases[self.database].default_catalog
            for table in self.tables:
                rows = rights.in_sql_lab(person, Place(self.database, catalog, "main", table))
                found |= {(user, "SQL Lab", amount) for amount in self._amounts(table, rows)}
        return found

    def _amounts(self, table, rows):
        if rows is None or table not in self.tables:
            return []
        with suppress(Exception):  # The table or a column is gone, so Superset gives nothing.
            condition = as_sql(rows) if rows else "1 = 1"
            answer = self.site.warehouse_sql(f'SELECT amount FROM "{table}" WHERE {condition}')
            return [amount for (amount,) in answer]
        return []

    def _has_sql_lab(self, api):
        """A refusal of the endpoint itself spares a request for each table."""
        try:
            api.post("sqllab/execute/", json={})
        except SupersetError as error:
            return getattr(error, "status", None) != 403
        return True

    def _ways_to_datasets(self):
        """Each dataset by itself, and through each chart and filter of a dashboard with roles."""
        site = self.site
        ways = {number: [{}] for (number,) in site.sql("SELECT id FROM tables")}
        gated = "SELECT dashboard_id FROM dashboard_roles"
        for board, chart, dataset in site.sql(
            "SELECT dashboard_id, slice_id, datasource_id FROM dashboard_slices "
            f"JOIN slices ON slices.id = slice_id WHERE dashboard_id IN ({gated})"
        ):
            ways.get(dataset, []).append({"dashboardId": board, "slice_id": chart})
        for board, text in site.sql(
            f"SELECT id, json_metadata FROM dashboards WHERE id IN ({gated})"
        ):
            for control in json.loads(text or "{}").get("native_filter_configuration", []):
                form = {"type": "NATIVE_FILTER", "native_filter_id": control["id"]}
                dataset = control["targets"][0].get("datasetId")
                ways.get(dataset, []).append(form | {"dashboardId": board})
        return {(n, _text(uuid)): ways[n] for n, uuid in site.sql("SELECT id, uuid FROM tables")}


def _query(api, dataset, form):
    body = {
        "datasource": {"id": dataset, "type": "table"},
        "queries": [{"columns": ["amount"]}],
        "form_data": form,
        "force": True,
    }
    return _rows(lambda: api.post("chart/data", json=body)["result"][0]["data"])


def _in_sql_lab(api, table):
    body = {"database_id": 1, "schema": "main", "sql": f"SELECT amount FROM {table}"}
    return _rows(lambda: api.post("sqllab/execute/", json=body)["data"])


def _rows(ask, *arguments, **more):
    try:
        return ask(*arguments, **more)
    except (SupersetError, SignInFailed):
        return []


def _text(uuid):
    return str(uuid if isinstance(uuid, UUID) else UUID(bytes=bytes(uuid)))
