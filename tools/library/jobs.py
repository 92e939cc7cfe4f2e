from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement

from access.readers import LEAST_ROLE, Topic
from access.roles import require
from core.errors import NotFound, Refused
from core.text import Text
from db.columns import Json
from db.models import Change, ChangeState, Job, Role
from ops.changes import change_log, ledger
from ops.plan import Result
from ops.results import Facts, Table
from tools.catalogue import catalogue, get_tool
from tools.jobs import records
from tools.outcomes import outcome_of
from tools.spec import Arguments, Context, Name, tool

MOST_LISTED = 50


class Tasks(Arguments):
    task_id: Name | None = Field(
        None, description="A job's id or a confirmation_id. Leave out to list the recent jobs"
    )
    status: Literal["queued", "running", "done", "failed", "cancelled"] | None = None


@tool(Text("Show background jobs"), is_private=True)
def get_task_status(context: Context, args: Tasks) -> Result:
    """List background jobs with their progress, or show how one job or request ended."""
    if args.task_id and (change := _change(args.task_id)):
        return _request(context.user, change)
    if args.task_id:
        return _one(context.user, records.get(args.task_id))
    wanted = [Job.state == args.status] if args.status else []
    jobs = records.newest(visible_to(context.user), *wanted, limit=MOST_LISTED + 1)
    running = sum(job.finished_at is None for job in jobs)
    summary = Text(
        "There {count:is # job|are # jobs}, of which {running:# is|# are} still running.",
        count=len(jobs[:MOST_LISTED]),
        running=running,
    )
    if len(jobs) > MOST_LISTED:
        summary = Text("{summary} Older ones are not listed.", summary=summary)
    return Result.of(summary, Table(jobs=list(map(row, jobs[:MOST_LISTED]))))


def visible_to(user: str) -> ColumnElement[bool]:
    role = require(user).role
    usable = [name for name, each in catalogue().items() if role.covers(each.role)]
    return Job.tool.in_(usable) & records.shared_with(user)


def row(job: Job) -> Json:
    return {
        "task_id": job.id,
        "name": get_tool(job.tool).title,
        "environment": records.places_of(job),
        "status": job.state,
        "user": job.user,
        "at": job.created_at,
        "message": records.summary_of(job) or (f"{job.done} / {job.total}" if job.total else None),
    }


def _one(user: str, job: Job) -> Result:
    asked = get_tool(job.tool)
    title = asked.title
    require(user, asked.role)
    require(user, LEAST_ROLE[asked.about(job.arguments)])
    if not records.is_shared(job, user):
        raise Refused(
            Text(
                "This job used the sign-in or the role of {user}, so only they see it.",
                user=job.user,
            )
        )
    about = Facts(task_id=job.id, status=job.state)
    if outcome := records.outcome_of(job.id):
        summary = Text(
            "{title}, job {id}: {summary}", title=title, id=job.id, summary=outcome.summary
        )
        return Result.of(summary, *outcome.parts, about, is_trouble=outcome.layout.is_trouble)
    summary = Text("{title}, job {id}: still running.", title=title, id=job.id)
    return Result.of(summary, about, Facts(done=job.done, total=job.total))


def _change(confirmation_id: str) -> Change | None:
    """The newest plan of that request, since one that went stale is replaced."""
    try:
        return ledger.of_call(ledger.get(confirmation_id).call_id)
    except NotFound:
        return None


def _request(user: str, change: Change) -> Result:
    require(user, Role.VIEWER if user == change.requester else LEAST_ROLE[Topic.AUDIT])
    if jobs := records.newest(Job.call_id == change.call_id):  # A read that had to be confirmed.
        return _one(user, jobs[0])
    about = Facts(task_id=change.id, status=change.state)
    if change.state in (ChangeState.APPROVED, ChangeState.APPLYING):
        summary = Text("Request {id} is confirmed, and has not ended yet.", id=change.id)
        return Result.of(summary, about)
    outcome = outcome_of(change)
    if not change_log.shows_numbers(user, change):
        outcome = outcome.without_data()
    made = [Facts(change_id=outcome.change_id)] if outcome.change_id else []
    summary = Text("Request {id}: {summary}", id=change.id, summary=outcome.summary)
    return Result.of(summary, *outcome.parts, about, *made)
