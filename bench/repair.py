"""Each column that an example chart uses is renamed in the warehouse, and repaired.

Every chart on its table must then give the numbers that it gave before. The renames add up, so
later ones meet what earlier ones wrote.
"""

import statistics
import time
from collections.abc import Iterator
from typing import Any

from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading
from bench.stage import supersets
from core import parallel
from ops.live import Instance
from ops.numbers import chart_data
from ops.numbers.running import QueryFailed
from ops.objects import State
from ops.sql import needs
from sandbox import Instance as Site
from tools import gate
from tools.calls import Call
from tools.spec import Context


def main() -> None:
    with supersets(all_examples=True) as box:
        seconds, wrong, compared = [], [], 0
        for table, column in used_columns():
            started = time.perf_counter()
            charts, differing = rename_and_repair(box.dev, table, column, f"{column} 2")
            seconds.append(time.perf_counter() - started)
            compared += charts
            wrong += [f"{table}.{column}: {name}" for name in differing]
        heading(f"{len(seconds)} columns")
        figure("Charts compared, counted once for each rename", compared)
        figure("With other numbers afterwards", len(wrong), "0 " + ", ".join(wrong))
        figure("A rename with its comparison, median", f"{statistics.median(seconds):.1f} s")


def used_columns() -> Iterator[tuple[str, str]]:
    instance = Instance.of("dev")
    state = instance.read(instance.find("chart", ["*"]))
    for dataset in state.all("dataset"):
        uses = [use for chart in state.all("chart") for use in chart.mentions]
        queries = [query for use in uses if use.key == dataset.uuid for query in use.queries()]
        used = {name.lower() for name in needs.columns(queries, dataset.content, "sqlite")}
        for name, column in sorted(dataset.content["columns"].items()):
            if name.lower() in used and not column.get("expression"):
                yield dataset.name, name


def rename_and_repair(site: Site, table: str, column: str, new: str) -> tuple[int, list[str]]:
    """How many charts are on the table, and the names of those whose numbers differ."""
    before = _numbers(table)
    site.warehouse_store.sql(f'ALTER TABLE "{table}" RENAME COLUMN "{column}" TO "{new}"')
    arguments = {"environment": "dev", "kind": "column", "old": column, "new": new, "table": table}
    outcome = gate.run_confirmed(
        Context(BUILT_IN_ADMIN), Call(tool="replace_references", arguments=arguments)
    )
    if outcome.change_id is None:
        return len(before), [str(outcome.summary)]
    after = _numbers(table)
    return len(before), [name for uuid, name in before if after[uuid, name] != before[uuid, name]]


def _numbers(table: str) -> dict[tuple[str, str], Any]:
    instance = Instance.of("dev")
    number = instance.inventory.resolver("dataset").one(table)["id"]
    uuids = [row["uuid"] for row in instance.inventory.charts.on_datasets([number])]
    state = instance.read(dict.fromkeys(uuids, "chart"))
    rows = parallel.each(lambda uuid: _rows(instance, state, uuid), uuids)
    return {(uuid, state.names[uuid]): each for uuid, each in zip(uuids, rows, strict=True)}


def _rows(instance: Instance, state: State, uuid: str) -> Any:
    try:
        return chart_data.of(instance, state.assets[uuid], state).rows
    except QueryFailed as error:
        return str(error.text)


if __name__ == "__main__":
    main()
