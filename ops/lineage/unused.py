"""Charts and datasets that nothing uses, and dashboards that are empty or left alone."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.clock import now
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import Json
from ops.live import entries
from ops.mirror import View
from ops.objects import KINDS
from ops.usage import age, counting, figures
from ops.usage.figures import Period

EMPTY = Text("It has no charts.")


@dataclass(frozen=True)
class Unused:
    charts: list[Json]
    datasets: list[Json]
    dashboards: list[Json]
    unseen: list[Text]
    """The kinds of user that the account may not list."""
    basis: Text
    """Whether "stale" went by views or by edits."""
    is_by_views: bool
    spared: list[str]
    """The dashboards that would be stale, if nothing sent them or led to them."""


class _Neglect:
    """By views as far as they are known, and else by edits."""

    def __init__(self, view: View, days: int, progress: Progress) -> None:
        self._stale_before = now() - timedelta(days)
        self._period: Period | None = None
        self.opened: set[str] = set()
        try:
            self._period = period = Period.last(days, counting.current(view.name, progress))
        except counting.NotKnown as error:
            self.basis = Text(
                "Views are not known, so a dashboard counts as stale by its last edit. {cause}",
                cause=error.text,
            )
            return
        self.opened = {*figures.views(period), *figures.loads(period)}
        self._last_viewed = figures.last_viewed(period.server)
        unopened = [
            row for row in view.rows("dashboard").values() if row["uuid"] not in self.opened
        ]
        self._older = age.older_than(period, unopened if period.is_whole else [], view.superset)
        self.basis = Text(
            "A dashboard counts as stale by its views, up to {time:time}.", time=period.until
        )
        if not period.is_whole:
            self.basis = Text(
                "Views are known only from {date:date}. So stale means not opened since then, and "
                "not edited in all the days asked for.",
                date=period.since,
            )

    @property
    def is_by_views(self) -> bool:
        return bool(self._period and self._period.is_whole)

    def of(self, dashboard: Json) -> Text | None:
        if dashboard["uuid"] in self.opened:
            return None
        changed = dashboard["changed_on_utc"]
        is_old = changed and datetime.fromisoformat(changed) < self._stale_before
        if self.is_by_views:
            assert self._period
            since = self._last_viewed.get(dashboard["uuid"], self._period.since)
            reason = Text("Nobody has opened it since {date:date}.", date=since)
            return reason if dashboard["uuid"] in self._older else None
        if is_old:
            return Text("It has not been edited since {date:date}.", date=changed)
        return None


def find_unused(view: View, *, stale_days: int, progress: Progress = unwatched) -> Unused:
    neglect = _Neglect(view, stale_days, progress)
    view.refresh(checks_datasets=False)
    superset, charts = view.superset, view.rows("chart").values()
    uses = view.graph.uses_of([(kind, number) for kind in KINDS for number in view.rows(kind)])
    filled = {user[1] for used, user in uses if (user[0], used[0]) == ("dashboard", "chart")}
    used = {use.used for use in uses}
    used |= {("chart", chart["id"]) for chart in charts if chart["uuid"] in neglect.opened}

    def unused(kind: str, reason: Text) -> list[Json]:
        rows = view.rows(kind).values()
        return [entry(kind, row, reason) for row in rows if (kind, row["id"]) not in used]

    def entry(kind: str, row: Json, reason: Text) -> Json:
        return entries.entry(superset, kind, row, reason=reason, changed_at=row["changed_on_utc"])

    return Unused(
        charts=unused("chart", Text("It is on no dashboard.")),
        datasets=unused("dataset", Text("No chart, filter or other dataset uses it.")),
        dashboards=[
            entry("dashboard", dashboard, reason)
            for dashboard in view.rows("dashboard").values()
            if ("dashboard", dashboard["id"]) not in used
            and (reason := neglect.of(dashboard) if dashboard["id"] in filled else EMPTY)
        ],
        unseen=[spec.title for spec in view.graph.unseen(KINDS)],
        basis=neglect.basis,
        is_by_views=neglect.is_by_views,
        spared=sorted(
            row["dashboard_title"]
            for row in view.rows("dashboard").values()
            if ("dashboard", row["id"]) in used and neglect.of(row)
        ),
    )
