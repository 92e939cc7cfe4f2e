"""What the latest checks found, so that a page need not run them again."""

from datetime import datetime
from typing import NamedTuple

from core import identity
from db.columns import Json
from db.models import Job, JobState
from ops import environments
from tools.jobs import records

MOST_READ = 20


class Finding(NamedTuple):
    rows: list[Json]
    at: datetime | None
    """None if nobody has looked yet."""
    is_whole: bool = True
    """False if only some dashboards have been looked at."""


def broken_charts(environment: str) -> Finding:
    """Each dashboard as of its own latest check, back to the last check of them all."""
    jobs = _done("check_dashboard", environment=environment)
    broken: list[Json] = []
    seen: set[str] = set()
    for job in jobs:
        charts = _rows(job, "charts")
        broken += [c for c in charts if c["status"] == "broken" and c.get("dashboard") not in seen]
        seen |= {chart.get("dashboard", "") for chart in charts}
        if _covers_all(job):
            break
    return Finding(broken, jobs[0].finished_at if jobs else None, any(map(_covers_all, jobs)))


def _done(tool: str, **arguments: str) -> list[Job]:
    """`arguments` name environments. What was found on an earlier server of theirs is left out."""
    given = [Job.arguments[name].as_string() == value for name, value in arguments.items()]
    places = filter(None, map(environments.find, arguments.values()))
    given += [Job.created_at >= place.server_since for place in places]
    visible = records.shared_with(identity.user.get())
    return records.newest(
        Job.tool == tool, Job.state == JobState.DONE, visible, *given, limit=MOST_READ
    )


def _covers_all(job: Job) -> bool:
    return "*" in job.arguments.get("dashboards", ["*"])


def _rows(job: Job, name: str) -> list[Json]:
    outcome = records.outcome_of(job.id)
    return list(outcome.data[name]) if outcome else []
