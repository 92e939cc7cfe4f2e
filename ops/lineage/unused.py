"""Charts and datasets that nothing uses, and dashboards that are empty or left alone."""

from dataclasses import dataclass
from datetime import datetime

from core import steps
from core.text import Text
from db.columns import Json
from ops.live import estate
from ops.live.uses import Survey
from ops.superset import Superset


@dataclass(frozen=True)
class Unused:
    charts: list[Json]
    datasets: list[Json]
    dashboards: list[Json]
    unseen: list[Text]
    """The kinds of user that the account may not list."""


def find_unused(
    superset: Superset, *, stale_before: datetime, progress: steps.Progress = steps.unwatched
) -> Unused:
    survey = Survey(superset, progress)
    uses = survey.uses_of(["chart", "dataset", "dashboard"])
    used = {use.used for use in uses if use.used != use.user}
    filled = {use.user[1] for use in uses if (use.user[0], use.used[0]) == ("dashboard", "chart")}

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
