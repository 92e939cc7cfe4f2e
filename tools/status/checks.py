"""What the latest checks of charts found, as far as that still holds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from access.readers import present_role
from core import runtime
from db.columns import Json
from db.models import Job, Role
from ops import environments
from ops.changes import ledger
from ops.checks import ChartStatus
from ops.mirror import View, history
from ops.promotion.sides import reached, reversed_graph
from tools.jobs import records

MOST_READ = 100


class Verdict(NamedTuple):
    rows: list[Json]
    at: datetime

    @property
    def status(self) -> ChartStatus:
        found = {row["status"] for row in self.rows}
        return next(status for status in ChartStatus if status in found)


class Checks(NamedTuple):
    verdicts: dict[str, Verdict]
    """By the UUID of each dashboard and chart that has not been edited since its check."""
    checked: list[Verdict]
    """Those of the dashboards."""
    total: int | None
    """The dashboards that have charts. None without a mirror, unless the check was of all."""
    were_broken: Sequence[str] = ()
    """The titles of dashboards that were edited after a check had found them broken."""

    @property
    def broken(self) -> list[Json]:
        return [row for each in self.checked for row in each.rows if row["status"] == "broken"]

    @property
    def is_whole(self) -> bool:
        return len(self.checked) == self.total


class _Rows(dict[tuple[str, Role], list[Json]]):
    """The rows are kept by job and by their reader's role, as a finished job never changes."""


def of(environment: str, view: View | None) -> Checks:
    jobs = _since_last_whole(environment)
    if view is None:
        return _of_last(environment, jobs)
    linked = defaultdict(set)
    for number, chart in view.rows("chart").items():
        for link in chart["dashboards"]:
            linked[link["id"]].add(number)
    found: dict[str, Verdict] = {}
    for job in reversed(jobs):
        found |= _verdicts(job, view, linked)
    voided = {
        uuid: found.pop(uuid)
        for uuid, at in _edits(view, jobs).items()
        if uuid in found and found[uuid].at < at
    }
    boards = [
        row
        for number, row in view.rows("dashboard").items()
        if linked[number] or row["uuid"] in found
    ]
    checked = [found[row["uuid"]] for row in boards if row["uuid"] in found]
    doubtful = [
        row["name"]
        for row in boards
        if row["uuid"] in voided and voided[row["uuid"]].status is ChartStatus.BROKEN
    ]
    return Checks(found, checked, len(boards), sorted(doubtful))


def _verdicts(job: Job, view: View, linked: dict[int, set[int]]) -> dict[str, Verdict]:
    """A row names its dashboard by title, so namesakes are told apart by their charts."""
    charts, titled = view.rows("chart"), _by_title(_rows(job))
    found = {
        charts[row["id"]]["uuid"]: Verdict([row], job.created_at)
        for row in _rows(job)
        if row["id"] in charts
    }
    for number, board in view.rows("dashboard").items():
        rows = [
            r
            for r in titled.get(board["name"], [])
            if r["id"] in linked[number] or r["id"] not in charts
        ]
        if rows and linked[number] <= {row["id"] for row in rows}:
            found[board["uuid"]] = Verdict(rows, job.created_at)
    return found


def _edits(view: View, jobs: list[Job]) -> dict[str, datetime]:
    """When each asset, or something that it needs, was last edited since the oldest check."""
    versions = history.newest(view, history.Wanted(since=jobs[-1].created_at)) if jobs else []
    users = reversed_graph(view.needs()) if versions else {}
    return {uuid: each.at for each in reversed(versions) for uuid in reached([each.uuid], users)}


def _of_last(environment: str, jobs: list[Job]) -> Checks:
    if not jobs or ledger.written_since(environment, jobs[0].created_at):
        return Checks({}, [], None)
    checked = [Verdict(rows, jobs[0].created_at) for rows in _by_title(_rows(jobs[0])).values()]
    return Checks({}, checked, len(checked) if _covers_all(jobs[0]) else None)


def _since_last_whole(environment: str) -> list[Job]:
    """Newest first."""
    jobs = records.finished("check_dashboard", environments.get(environment), limit=MOST_READ)
    return jobs[: next((at for at, job in enumerate(jobs) if _covers_all(job)), MOST_READ) + 1]


def _covers_all(job: Job) -> bool:
    return "*" in job.arguments["dashboards"]


def _rows(job: Job) -> list[Json]:
    known, role = runtime.shared(_Rows), present_role()
    if (job.id, role) not in known:
        if len(known) > 2 * MOST_READ:
            known.clear()
        outcome = records.outcome_of(job.id, role)
        known[job.id, role] = outcome.data["charts"] if outcome else []
    return known.get((job.id, role), [])


def _by_title(rows: Iterable[Json]) -> dict[str, list[Json]]:
    found = defaultdict(list)
    for row in rows:
        found[row.get("dashboard", "")].append(row)
    return found
