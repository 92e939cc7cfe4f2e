"""The queries of the watched dashboards. Charts and filters that ask the same share one."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from db.columns import Json
from ops.kinds import charts
from ops.live import Instance
from ops.numbers import chart_types
from ops.objects import Asset, State
from ops.objects.assets import digest


@dataclass(eq=False)
class Probe:
    name: str
    dataset: Asset | None
    params: Json
    subjects: list[str] = field(default_factory=list)
    """The UUIDs of the charts that send it, and of the dashboards whose filters do."""

    @property
    def queries(self) -> list[Json]:
        return chart_types.plain_queries(self.params)

    @property
    def is_chart(self) -> bool:
        return "viz_type" in self.params

    @property
    def has_schema(self) -> bool:
        return bool(self.dataset and self.dataset.content.get("schema"))


def of(state: State, target: Instance) -> dict[str, Probe]:
    """Return them by a digest of what they ask. One of an unknown type of chart is left out."""
    found: dict[str, Probe] = {}
    for subject, name, uuid, params in _askers(state, target):
        number = target.inventory.id_of("dataset", uuid)
        probe = Probe(name, state.assets.get(uuid), params | {"datasource": f"{number}__table"})
        if (queries := probe.queries) or probe.dataset is None:
            is_drawn = target.superset.release.draws(params.get("viz_type") or "")
            found.setdefault(digest([uuid, queries, is_drawn]), probe).subjects.append(subject)
    return found


def _askers(state: State, target: Instance) -> Iterator[tuple[str, str, str, Json]]:
    for chart in state.all("chart"):
        params = charts.in_effect(target.superset.as_written(chart).content)
        yield chart.uuid, chart.name, chart.content.get("dataset", ""), params
    for dashboard in state.all("dashboard"):
        for use in (each for each in dashboard.mentions if each.settings):
            yield dashboard.uuid, use.part or dashboard.name, use.key, use.settings or {}
