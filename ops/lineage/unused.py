"""Charts and datasets that nothing uses, and dashboards that are empty or left alone."""

from dataclasses import dataclass
from datetime import datetime

from core.text import Text
from db.columns import Json
from ops.assets import KINDS
from ops.kinds import SPECS
from ops.live import estate
from ops.live.uses import Survey
from ops.mirror import View


@dataclass(frozen=True)
class Unused:
    charts: list[Json]
    datasets: list[Json]
    dashboards: list[Json]
    unseen: list[Text]
    """The kinds of user that the account may not list."""


def find_unused(view: View, *, stale_before: datetime) -> Unused:
    view.read(checks_datasets=False)
    superset, charts = view.superset, view.rows("chart").values()
    survey = Survey(superset, {kind: view.rows(kind) for kind in KINDS})
    uses = survey.uses_of(KINDS, by=SPECS.keys() - KINDS)
    filled = {use.user[1] for use in uses if (use.user[0], use.used[0]) == ("dashboard", "chart")}
    needs = view.needs(roles=["need", "rule"])
    needed = {key for user, keys in needs.items() for key in keys if key != user}
    used = {use.used for use in uses} | {("dataset", chart["datasource_id"]) for chart in charts}
    used |= {
        (k, row["id"]) for k in KINDS for row in view.rows(k).values() if row["uuid"] in needed
    }

    def unused(kind: str, reason: Text) -> list[Json]:
        rows = survey.rows(kind).values()
        return [entry(kind, row, reason) for row in rows if (kind, row["id"]) not in used]

    def entry(kind: str, row: Json, reason: Text) -> Json:
        return estate.entry(superset, kind, row, reason=reason, changed_at=row["changed_on_utc"])

    return Unused(
        charts=unused("chart", Text("It is on no dashboard.")),
        datasets=unused("dataset", Text("No chart, filter or other dataset uses it.")),
        dashboards=[
            entry("dashboard", dashboard, reason)
            for dashboard in survey.rows("dashboard").values()
            if ("dashboard", dashboard["id"]) not in used
            and (reason := _neglect(dashboard, filled, stale_before))
        ],
        unseen=[spec.title for spec in survey.closed],
    )


def _neglect(dashboard: Json, filled: set[int], stale_before: datetime) -> Text | None:
    if dashboard["id"] not in filled:
        return Text("It has no charts.")
    changed = dashboard["changed_on_utc"]
    if changed and datetime.fromisoformat(changed) < stale_before:
        return Text("It has not been edited since {date}.", date=changed[:10])
    return None
