"""The table of jobs. A job ends by compare-and-set, so it has one outcome however often it runs."""

from sqlalchemy import ColumnElement, select, update

from access import audit
from access.readers import may_read, present_role
from access.roles import require
from core import identity
from core.clock import now
from core.errors import NotFound, Refused
from core.text import Text, jsonable
from db.models import Environment, Job, JobState, Role, Schedule
from db.session import transaction
from ops import environments
from ops.results import redaction
from tools.calls import Outcome, Status
from tools.catalogue import catalogue, get_tool
from tools.jobs import queue

OPEN = Job.state.in_([JobState.QUEUED, JobState.RUNNING])


class Cancelled(Refused):
    code = "CANCELLED"

    def __init__(self) -> None:
        super().__init__(Text("The job was cancelled."))


def add(job: Job) -> Job:
    job.private = is_private(job)
    with transaction() as session:
        session.add(job)
    return job


def places_of(work: Job | Schedule) -> list[str]:
    return get_tool(work.tool).environments_in(work.arguments)


def is_private(work: Job | Schedule) -> bool:
    places = filter(None, map(environments.find, places_of(work)))
    tool = get_tool(work.tool)
    needs_more = not may_read(tool.role, tool.about(work.arguments))
    return tool.is_private or needs_more or any(place.own_sign_in for place in places)


def get(job_id: str) -> Job:
    if found := newest(Job.id == job_id):
        return found[0]
    raise NotFound(Text("There is no job {id}. List the jobs to see their ids.", id=job_id))


def newest(*conditions: ColumnElement[bool], limit: int | None = None) -> list[Job]:
    query = select(Job).where(*conditions).order_by(Job.created_at.desc()).limit(limit)
    with transaction() as session:
        return list(session.scalars(query))


def finished(tool: str, environment: Environment, *, limit: int) -> list[Job]:
    """Newest first, for the present reader. None is from an earlier server of that name."""
    return newest(
        Job.tool == tool,
        Job.state == JobState.DONE,
        Job.arguments["environment"].as_string() == environment.name,
        Job.created_at >= environment.server_since,
        shared_with(identity.user.get()),
        limit=limit,
    )


def shared_with(user: str | None) -> ColumnElement[bool]:
    """A private job stays so even when "Own sign-in" has been switched off since."""
    names = {name for tool in catalogue().values() for name in tool.environment_arguments}
    places = [Job.arguments[name].as_string() for name in sorted(names)]
    visible = environments.visible_to(user, author=Job.user, places=places)
    return visible & (Job.private.is_(False) | (Job.user == user))


def is_shared(job: Job, user: str) -> bool:
    return bool(newest(Job.id == job.id, shared_with(user)))


def open_in(conversation_id: str) -> list[Job]:
    return newest(OPEN, Job.conversation_id == conversation_id)


def outcome_of(job_id: str, role: Role | None = None) -> Outcome | None:
    """Return it, once there is one, as this role or else the present user may read it."""
    with transaction() as session:
        stored = session.scalar(select(Job.outcome).filter_by(id=job_id))
    if not stored:
        return None
    return redaction.redacted(Outcome.model_validate(stored), role or present_role())


def summary_of(job: Job) -> Text | None:
    """Return how it ended, if it has and the present user may read that."""
    role, tool = present_role(), get_tool(job.tool)
    may = role.covers(tool.role) and may_read(role, tool.about(job.arguments))
    return redaction.text(job.summary, role) if job.summary and may else None


def report(job_id: str, done: int, total: int) -> None:
    """Note how far it is. Raises Cancelled if it should not go on."""
    if not _change(job_id, state=JobState.RUNNING, done=done, total=total):
        raise Cancelled


def detach(job_id: str) -> bool:
    """False if it has ended after all, and the caller should take the outcome now."""
    return _change(job_id, detached=True)


def finish(job_id: str, outcome: Outcome) -> bool:
    state = JobState.DONE if outcome.status is Status.DONE else JobState.FAILED
    return _change(
        job_id,
        state=JobState.CANCELLED if outcome.code == Cancelled.code else state,
        summary=jsonable(outcome.summary),
        outcome=jsonable(outcome),
        finished_at=now(),
    )


def cancel(user: str, job_id: str) -> None:
    """One's own, or anybody's as an admin.

    DBOS keeps its workflow from starting or going on. It cannot interrupt a step, so work that is
    under way stops at its next report of progress.
    """
    job = get(job_id)
    require(user, Role.VIEWER if job.user == user else Role.ADMIN)
    if finish(job.id, Outcome.of_error(Cancelled())):
        with transaction() as session:
            audit.record(
                session, user, "job_cancelled", conversation_id=job.conversation_id, job=job.id
            )
        if not job.inline and (served := queue.current()):
            served.cancel(job.id)


def _change(job_id: str, **columns: object) -> bool:
    statement = update(Job).where(Job.id == job_id, OPEN).values(columns).returning(Job.id)
    with transaction() as session:
        return session.scalar(statement) is not None
