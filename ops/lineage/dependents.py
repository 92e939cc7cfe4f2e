"""Follows a table or a column through datasets, charts, filters and controls to dashboards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from core import steps
from core.names import fold, near
from db.columns import Json
from ops.lineage.datasets import Loss, Tracer
from ops.live import databases, estate
from ops.live.uses import Key, Survey
from ops.superset import Superset


@dataclass(frozen=True)
class Dependent:
    entry: Json
    """Its `name`, `url`, `reason` and more, as shown to people."""
    through: list[Key]
    """What it depends on directly. Empty for a dataset that reads the table itself."""


@dataclass(frozen=True)
class Lineage:
    dependents: dict[Key, Dependent]
    similar: list[str] = field(default_factory=list)
    """When nothing was found: the names that may have been meant."""

    def ids(self, kind: str) -> list[int]:
        return [asset_id for its_kind, asset_id in self.dependents if its_kind == kind]

    def edges(self, kinds: Sequence[str]) -> list[tuple[int, int]]:
        """Pairs of numbers: 0 is the table, and the dependents count from 1, kind after kind."""
        keys = [(kind, asset_id) for kind in kinds for asset_id in self.ids(kind)]
        numbers = {key: number for number, key in enumerate(keys, start=1)}
        return [
            (source, numbers[key])
            for key in keys
            for source in [numbers[parent] for parent in self.dependents[key].through] or [0]
        ]


def trace(
    superset: Superset,
    table: str,
    column: str | None = None,
    *,
    database: str | None = None,
    progress: steps.Progress = steps.unwatched,
) -> Lineage:
    """All that would break without the table, or without that column of it."""
    survey = Survey(superset, progress)
    datasets = list(survey.rows("dataset").values())
    if database:
        database_id = databases.find(superset, database)["id"]
        datasets = [row for row in datasets if row["database"]["id"] == database_id]
    backends = {row["id"]: row["backend"] for row in databases.everything(superset)}
    tracer = Tracer(superset, datasets, backends)
    losses = tracer.losses(table, column)
    if not losses:
        if column and tracer.columns_seen:
            return Lineage({}, near(column, tracer.columns_seen))
        names = [row["table_name"] for row in datasets if fold(row["table_name"]) != fold(table)]
        return Lineage({}, near(table, names))
    found = {("dataset", key): _dataset(superset, loss) for key, loss in losses.items()}
    return Lineage(found | _built_on(superset, survey, losses))


def _dataset(superset: Superset, loss: Loss) -> Dependent:
    database = loss.dataset["database"]["database_name"]
    entry = estate.entry(superset, "dataset", loss.dataset, database=database, reason=loss.reason)
    return Dependent(entry, [("dataset", loss.parent)] if loss.parent else [])


def _built_on(superset: Superset, survey: Survey, losses: dict[int, Loss]) -> dict[Key, Dependent]:
    found: dict[Key, Dependent] = {}
    shown: defaultdict[int, list[Key]] = defaultdict(list)
    for number, use in enumerate(survey.uses_of(["dataset"], by=["chart", "dashboard"])):
        loss, (kind, user_id) = losses.get(use.used[1]), use.user
        if not (reason := loss and loss.felt_by(use.reference.queries())):
            continue
        if kind == "chart":
            chart = survey.rows("chart")[user_id]
            entry = estate.entry(superset, "chart", chart, reason=reason)
            found[use.user] = Dependent(entry, [use.used])
            for dashboard in chart["dashboards"]:
                shown[dashboard["id"]].append(use.user)
        elif kind == "dashboard":
            entry = {"name": use.reference.part or "", "dashboard": use.user_name, "reason": reason}
            found["filter", number] = Dependent(entry, [use.used])
            shown[user_id].append(("filter", number))

    dashboards = survey.rows("dashboard")
    for dashboard_id in sorted(shown.keys() & dashboards.keys()):
        kinds = [kind for kind, _ in shown[dashboard_id]]
        counts = {"charts": kinds.count("chart"), "filters": kinds.count("filter")}
        entry = estate.entry(superset, "dashboard", dashboards[dashboard_id], **counts)
        found["dashboard", dashboard_id] = Dependent(entry, shown[dashboard_id])
    return found
