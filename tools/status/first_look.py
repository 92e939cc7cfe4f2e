"""Four questions to ask of a newly connected Superset. Each is one tool's job."""

from collections.abc import Callable
from typing import NamedTuple

from core.text import Text
from db.columns import Json
from db.models import Environment, Job, JobState
from ops.reports.checking import TROUBLE
from tools.jobs import records
from tools.status.attention import Urgency

UNVIEWED_DAYS = 90
MOST_SEARCHED = 20


class Question(NamedTuple):
    title: Text
    tool: str
    arguments: Json
    found: Callable[[Json], list[Json] | None]
    """Gives the rows of the result's data that need attention, or None if it cannot tell."""

    urgency: Urgency = "bad"

    def call(self, environment: str) -> Json:
        return {"environment": environment} | self.arguments

    def last_job(self, user: str, environment: Environment) -> Job | None:
        jobs = records.newest(
            Job.tool == self.tool,
            Job.user == user,
            Job.created_at >= environment.server_since,
            limit=MOST_SEARCHED,
        )
        return next((job for job in jobs if job.arguments == self.call(environment.name)), None)


def _broken(data: Json) -> list[Json] | None:
    """None is broken only if all were checked."""
    broken = {row["url"]: row for row in data["charts"] if row["status"] == "broken"}
    is_whole = all(row["status"] != "unchecked" for row in data["charts"])
    return [*broken.values()] if broken or is_whole else None


def _failing(data: Json) -> list[Json]:
    return [row for row in data["reports"] if row["status"] in TROUBLE]


def _public(data: Json) -> list[Json] | None:
    return [row for row in data["dashboards"] if row["public"]] if data["complete"] else None


def _unviewed(data: Json) -> list[Json] | None:
    return [row for row in data["dashboards"] if not row["views"]] if data["since"] else None


QUESTIONS = (
    Question(Text("Broken charts"), "check_dashboard", {"dashboards": ["*"]}, _broken),
    Question(Text("Failing alerts and reports"), "check_reports", {}, _failing),
    Question(Text("Dashboards that are open without signing in"), "audit_permissions", {}, _public),
    Question(
        Text("Dashboards that nobody views"),
        "get_usage",
        {"days": UNVIEWED_DAYS},
        _unviewed,
        "middling",
    ),
)


def is_taken() -> bool:
    """Tell whether anybody has had charts checked, as they have in a console that is in use."""
    return bool(records.newest(Job.tool == QUESTIONS[0].tool, Job.state == JobState.DONE, limit=1))
