"""Filling a sandbox with any number of dashboards."""

import json
import sqlite3
import uuid
from contextlib import closing

from sandbox import Instance, Sandbox
from sandbox.files import copy_database

CHARTS_EACH = 3


def populate(box: Sandbox, size: int) -> None:
    """Straight into Superset's tables, since its API would take an hour. prod gets the same."""
    box.dev.reset()
    box.prod.reset()
    with closing(sqlite3.connect(box.dev.metadata)) as database, database:
        database.row_factory = sqlite3.Row
        models = [dict(row) for row in database.execute("SELECT * FROM slices")]
        dashboard = dict(database.execute("SELECT * FROM dashboards").fetchone())
        present = database.execute("SELECT count(*) FROM dashboards").fetchone()[0]
        for number in range(present, size):
            first = number * CHARTS_EACH
            charts = [
                _insert(
                    database, "slices", models[index % len(models)], slice_name=f"Chart {index}"
                )
                for index in range(first, first + CHARTS_EACH)
            ]
            columns = {"slug": None, "json_metadata": "{}", "position_json": _layout(charts)}
            added, _ = _insert(
                database, "dashboards", dashboard, dashboard_title=f"Report {number}", **columns
            )
            database.executemany(
                "INSERT INTO dashboard_slices (dashboard_id, slice_id) VALUES (?, ?)",
                [(added, chart) for chart, _uuid in charts],
            )
    with closing(sqlite3.connect(box.prod.metadata)) as database:
        password = database.execute("SELECT password FROM ab_user").fetchone()
    copy_database(box.dev.metadata, box.prod.metadata)
    with closing(sqlite3.connect(box.prod.metadata)) as database, database:
        database.execute("UPDATE ab_user SET password = ?", password)


def drop_added_dashboards(site: Instance) -> None:
    """Their charts stay."""
    sql = site.metadata_store.sql
    sql("DELETE FROM dashboards WHERE dashboard_title LIKE 'Report %'")
    sql("DELETE FROM dashboard_slices WHERE dashboard_id NOT IN (SELECT id FROM dashboards)")


def _insert(
    database: sqlite3.Connection, table: str, model: dict[str, object], **columns: object
) -> tuple[int | None, uuid.UUID]:
    key = uuid.uuid4()
    row = model | columns | {"id": None, "uuid": key.bytes}
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(statement, list(row.values())).lastrowid, key


def _layout(charts: list[tuple[int | None, uuid.UUID]]) -> str:
    """Return one row of charts, as Superset's editor saves it."""
    boxes = {
        f"CHART-{number}": {"chartId": number, "uuid": str(key), "width": 4, "height": 50}
        for number, key in charts
    }
    tree = {"ROOT_ID": ["GRID_ID"], "GRID_ID": ["ROW-1"], "ROW-1": list(boxes)}
    parents = {"ROOT_ID": [], "GRID_ID": ["ROOT_ID"], "ROW-1": ["ROOT_ID", "GRID_ID"]}
    nodes = {
        name: {
            "id": name,
            "type": name.replace("_", "-").partition("-")[0],
            "children": tree.get(name, []),
            "parents": parents.get(name, list(tree)),
            "meta": boxes.get(name, {}),
        }
        for name in [*tree, *boxes]
    }
    return json.dumps({"DASHBOARD_VERSION_KEY": "v2", **nodes})
