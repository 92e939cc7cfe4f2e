"""Whether the data behind the watched dashboards is as recent as it should be."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import timedelta

from core.clock import now
from core.errors import InvalidInput
from core.names import some
from core.text import Text
from ops.live import Instance
from ops.live.warehouse import Place
from ops.maintenance.times import spelt_duration
from ops.numbers import running
from ops.numbers.clauses import ANY_ROW
from ops.objects import Asset, State
from ops.superset import Rejected
from ops.watch.queries import Budget
from ops.watch.trouble import Look, Trouble


def judge(
    state: State, ages: Mapping[str, timedelta], target: Instance, look: Look, budget: Budget
) -> None:
    """`ages` has how old each dashboard's data may be. The strictest holds for a dataset."""
    allowed: dict[str, list[timedelta]] = defaultdict(list)
    for dashboard, age in ages.items():
        for chart in state.closure([dashboard]).all("chart"):
            allowed[chart.content.get("dataset", "")].append(age)
    timeless = []
    for dataset in state.only(allowed).all():
        age = min(allowed[dataset.uuid])
        if (column := _time_column(dataset)) is None:
            timeless.append(dataset.name)
        elif (
            not budget.allows_another() or (has := _has_rows(dataset, column, age, target)) is None
        ):
            look.unjudged.add(dataset.uuid)
        elif not has:
            cause = Text(
                "{name} has no data from the last {age}.",
                name=str(Place.of(dataset)),
                age=spelt_duration(age),
            )
            look.add(Trouble(key=f"stale {dataset.uuid}", cause=cause), [dataset.uuid])
    if timeless:
        look.notes.append(
            Text(
                "These have no time column, so their age is not known: {names}.",
                names=some(timeless),
            )
        )


def _time_column(dataset: Asset) -> str | None:
    temporal = [name for name, its in dataset.content["columns"].items() if its.get("is_dttm")]
    return dataset.content.get("main_dttm_col") or next(iter(temporal), None)


def _has_rows(dataset: Asset, column: str, age: timedelta, target: Instance) -> bool | None:
    """Ask for one recent row, which a partitioned table finds sooner than its newest."""
    recent = {"col": column, "op": "TEMPORAL_RANGE", "val": f"{now() - age:%Y-%m-%dT%H:%M:%S} : "}
    query = {"columns": [ANY_ROW], "filters": [recent], "row_limit": 1}
    source = running.table(target.inventory.id_of("dataset", dataset.uuid) or 0)
    try:
        [answer] = running.run(target.superset, source, [query], {})
    except (InvalidInput, running.TooSlow, Rejected):
        return None
    return bool(answer.rows)
