"""Checking a change to a dbt project of 5,000 models against 1,000 dashboards."""

import json
import os
import sqlite3
import uuid
from contextlib import closing
from pathlib import Path
from statistics import median

from access.roles import BUILT_IN_ADMIN
from bench.dashboards import populate
from bench.report import figure, heading
from bench.stage import supersets, tool
from core.settings import settings
from db.columns import Json
from sandbox import Instance, demo_dbt
from tools import gate
from tools.calls import Call, Caller
from tools.spec import Context

MODELS, DASHBOARDS, DATASETS, EDITED, COLUMNS, RUNS = 5000, 1000, 500, 50, 25, 3
NAMES = [f"column_{number}" for number in range(COLUMNS)]


def main() -> None:
    with supersets() as box:
        populate(box, DASHBOARDS)
        spread_over_marts(box.dev)
        tool("search_assets", environment="dev", kind="chart", query="sum")  # Fills the mirror.
        for has_catalog in (True, False):
            before = write("main", edited=0, has_catalog=has_catalog)
            after = write("pr_1", edited=EDITED, has_catalog=has_catalog)
            given = {"environment": "dev", "file": str(after), "before": str(before)}
            used = os.times().children_user
            runs = [tool("check_warehouse_change", **given) for _ in range(RUNS)]
            used = (os.times().children_user - used) / RUNS
            call = Call(tool="check_warehouse_change", arguments=given)
            data = gate.run(Context(BUILT_IN_ADMIN, reads_paths=True), call, Caller.PERSON).data
            size = (after / "manifest.json").stat().st_size / 1e6
            heading(f"Two manifests of {size:.0f} MB, {'with' if has_catalog else 'no'} catalogs")
            figure("The command, median", f"{median(r.seconds for r in runs):.1f} s", "≤ 10 s")
            figure("Its own processor time, mean", f"{used:.1f} s")
            figure("Its peak memory", f"{max(r.megabytes for r in runs):.0f} MB", "≤ 500 MB")
            figure("Steps of the repair", len(data["steps"]), str(EDITED))
            figure("Breaks", len(data["breaks"]))
            figure("Not judged", len(data["unjudged"]), "0")


def spread_over_marts(site: Instance) -> None:
    """Put the added charts on datasets of the project's last models."""
    with closing(sqlite3.connect(site.metadata)) as database, database:
        charts = database.execute(
            "SELECT id FROM slices WHERE slice_name LIKE 'Chart %'"
        ).fetchall()
        for number in range(DATASETS):
            dataset = database.execute(
                "INSERT INTO tables "
                "(table_name, schema, database_id, uuid, created_on, changed_on) "
                "VALUES (?, 'main', 1, ?, datetime(), datetime())",
                (f"model_{MODELS - DATASETS + number}", uuid.uuid4().bytes),
            ).lastrowid
            database.executemany(
                "INSERT INTO table_columns (table_id, column_name, uuid, created_on, changed_on) "
                "VALUES (?, ?, ?, datetime(), datetime())",
                [(dataset, name, uuid.uuid4().bytes) for name in NAMES],
            )
            params = {"datasource": f"{dataset}__table", "all_columns": NAMES[:3]}
            database.executemany(
                "UPDATE slices SET datasource_id = ?, viz_type = 'table', params = ?, "
                "query_context = NULL WHERE id = ?",
                [(dataset, json.dumps(params), chart) for (chart,) in charts[number::DATASETS]],
            )


def write(schema: str, *, edited: int, has_catalog: bool) -> Path:
    """Each dataset has a line of ten models. The first of some lines renames a column."""
    nodes, built = [], {}
    for number in range(MODELS):
        is_edited = number % DATASETS < edited
        nodes.append(_node(number, schema, is_edited=is_edited))
        names = ["renamed", *NAMES[1:]] if is_edited else NAMES
        columns = {
            name: {"type": "integer", "index": n, "name": name} for n, name in enumerate(names)
        }
        built[nodes[-1]["unique_id"]] = {"metadata": {}, "columns": columns}
    folder = settings().folder(f"{schema}-{has_catalog}")
    (folder / "manifest.json").write_text(json.dumps(demo_dbt.manifest(nodes)))
    if has_catalog:
        about = {"dbt_schema_version": "https://schemas.getdbt.com/dbt/catalog/v1.json"}
        (folder / "catalog.json").write_text(json.dumps({"metadata": about, "nodes": built}))
    return folder


def _node(number: int, schema: str, *, is_edited: bool) -> Json:
    """It has documented columns, which are most of a real manifest's size."""
    parents = [f"model_{number - DATASETS}"] if number >= DATASETS else []
    selected = [f"coalesce({name}, 0) AS {name}" for name in NAMES]
    selected[0] = f"coalesce({NAMES[0]}, 0) AS {'renamed' if is_edited else NAMES[0]}"
    sql = f"SELECT {', '.join(selected)} FROM raw.events"
    if parents:
        sql = f"WITH f AS (SELECT * FROM {schema}.{parents[0]} WHERE column_1 > 0) SELECT * FROM f"
    empty: Json = {"meta": {}, "data_type": None, "constraints": [], "quote": None, "tags": []}
    return demo_dbt.node(f"model_{number}", sql, schema) | {
        "raw_code": sql,
        "depends_on": {"nodes": [f"model.shop.{name}" for name in parents]},
        "columns": {n: {"name": n, "description": f"What {n} holds. " * 10} | empty for n in NAMES},
    }


if __name__ == "__main__":
    main()
