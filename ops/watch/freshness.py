"""Whether the data behind the watched dashboards is as recent as it should be."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta

from core.clock import now
from core.errors import InvalidInput
from core.names import some
from core.text import Text
from ops.live import Instance
from ops.live.warehouse import Place
from ops.numbers import running
from ops.numbers.clauses import ANY_ROW
from ops.objects import Asset, State
from ops.superset import Rejected
from ops.watch.queries import Budget, Memory
from ops.watch.sources import Sources
from ops.watch.trouble import Look, Trouble

NEVER = datetime.min.replace(tzinfo=UTC)
SHARE = 0.5
"""Of a look's budget, so that slow tables leave the charts their turn."""


class Ages:
    """It adds the stale datasets to the `look`. They take turns, as charts do."""

    def __init__(
        self, target: Instance, sources: Sources, look: Look, memory: Memory, budget: Budget
    ) -> None:
        self._target, self._sources = target, sources
        self._look, self._memory, self._budget = look, memory, budget

    def judge(self, state: State, ages: Mapping[str, timedelta], urgent: Collection[str]) -> None:
        """`ages` has how old each dashboard's data may be. The strictest holds for a dataset."""
        allowed: dict[str, list[timedelta]] = defaultdict(list)
        for dashboard, age in ages.items():
            for chart in state.closure([dashboard]).all("chart"):
                allowed[chart.content.get("dataset", "")].append(age)
        asked = {k: at for k, at in self._memory.age_asked_at.items() if k in allowed}
        self._memory.age_asked_at = asked
        timeless, waiting = [], []
        for dataset in sorted(
            state.only(allowed).all(),
            key=lambda each: (each.uuid not in urgent, asked.get(each.uuid, NEVER)),
        ):
            if (column := _time_column(dataset)) is None:
                timeless.append(dataset.name)
            elif self._budget.allows_another(share=SHARE):
                asked[dataset.uuid] = now()
                self._ask(dataset, column, min(allowed[dataset.uuid]))
            else:
                waiting.append(dataset.name)
                self._look.unjudged.add(dataset.uuid)
        if names := some(timeless):
            self._look.notes.append(
                Text("These have no time column, so their age is not known: {names}.", names=names)
            )
        if names := some(waiting):
            self._look.notes.append(
                Text("The age of these is left for a later check: {names}.", names=names)
            )

    def _ask(self, dataset: Asset, column: str, age: timedelta) -> None:
        if (has := _has_rows(dataset, column, age, self._target)) is None:
            self._look.unjudged.add(dataset.uuid)
        elif not has:
            cause = Text(
                "{name} has no data from the last {age:duration}.",
                name=str(Place.of(dataset)),
                age=age,
            )
            trouble = Trouble(key=f"stale {self._sources.key_of(dataset)}", cause=cause)
            if "sql" in dataset.content:  # A table's name says more than a query's.
                trouble = self._look.found.get(trouble.key, trouble)
            self._look.add(trouble, [dataset.uuid])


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
