"""Search, drift, backup and lineage on an estate of 100, then 1,000, dashboards."""

import json
import sqlite3
import time
import uuid
from contextlib import closing
from statistics import median

from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading
from bench.stage import supersets, tool
from sandbox import Sandbox
from sandbox.files import copy_database
from tools import gate
from tools.calls import Call, Caller, Status
from tools.spec import Context

SIZES = (100, 1000)
CHARTS_EACH = 3
LONG_WORK = {
    "compare_environments": {"source": "dev", "target": "prod"},
    "run_backup": {"environment": "dev"},
    "find_dependents": {"environment": "dev", "table": "birth_names"},
}


def main() -> None:
    with supersets() as box:
        for size in SIZES:
            _populate(box, size)
            heading(f"{size} dashboards with {CHARTS_EACH} charts each")
            cold, *warm = (_search() for _ in range(6))
            figure("search_dashboards, cold", f"{cold * 1000:.0f} ms")
            figure("search_dashboards, warm", f"{median(warm) * 1000:.0f} ms", "≤ 300 ms")
            for name, arguments in LONG_WORK.items():
                run = tool(name, **arguments)
                figure(name, f"{run.seconds:.1f} s, {run.megabytes:.0f} MB")


def _search() -> float:
    call = Call(tool="search_dashboards", arguments={"environment": "dev", "query": "report 7"})
    started = time.perf_counter()
    assert gate.run(Context(BUILT_IN_ADMIN), call, Caller.PERSON).status is Status.DONE
    return time.perf_counter() - started


def _populate(box: Sandbox, size: int) -> None:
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


def _insert(
    database: sqlite3.Connection, table: str, model: dict[str, object], **columns: object
) -> tuple[int | None, uuid.UUID]:
    key = uuid.uuid4()
    row = model | columns | {"id": None, "uuid": key.bytes}
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(statement, list(row.values())).lastrowid, key


def _layout(charts: list[tuple[int | None, uuid.UUID]]) -> str:
    boxes = {
        f"CHART-{number}": {"chartId": number, "uuid": str(key), "width": 4, "height": 50}
        for number, key in charts
    }
    tree = {"ROOT_ID": ["GRID_ID"], "GRID_ID": ["ROW-1"], "ROW-1": list(boxes)}
    nodes = {
        name: {
            "id": name,
            "type": name.replace("_", "-").partition("-")[0],
            "children": tree.get(name, []),
            "meta": boxes.get(name, {}),
        }
        for name in [*tree, *boxes]
    }
    return json.dumps({"DASHBOARD_VERSION_KEY": "v2", **nodes})


if __name__ == "__main__":
    main()
