"""Backups and checks that run by themselves."""

from contextlib import suppress
from datetime import datetime

from sqlalchemy import delete, select, update

from access import audit
from access.roles import require
from core import vault
from core.clock import now
from core.cron import next_after
from core.errors import InvalidInput, NotFound, Unavailable
from core.text import Text, language
from db.columns import Json
from db.models import Job, JobState, Role, Schedule
from db.session import exclusive, transaction
from ops import environments, mirror
from ops.kinds.resolver import ALL
from ops.watch import sending
from tools.arguments import Continues
from tools.catalogue import get_tool
from tools.jobs import alerts, records
from tools.spec import Context, Tool
from tools.validation import read_arguments

SCHEDULABLE = (
    "run_backup",
    "compare_environments",
    "check_dashboard",
    "check_reports",
    "get_asset_history",
)
RUNS_KEPT = 50


def everything() -> list[Schedule]:
    with transaction() as session:
        return list(session.scalars(select(Schedule).order_by(Schedule.created_at)))


def add(
    user: str, tool: str, arguments: Json, *, cron: str, time_zone: str, webhook: str = ""
) -> Schedule:
    """It runs with its owner's rights, as they are at each run."""
    require(user, Role.ADMIN)
    if tool not in SCHEDULABLE:
        raise InvalidInput(Text("Only these tools can be scheduled: {known}.", known=SCHEDULABLE))
    schedule = Schedule(tool=tool, **_settings(user, tool, arguments, cron, time_zone, webhook))
    schedule.next_run_at = next_run(schedule, now())
    with transaction() as session:
        audit.record(session, user, "schedule_added", tool=tool, arguments=arguments, cron=cron)
        session.add(schedule)
    return schedule


def edit(
    user: str,
    schedule_id: str,
    arguments: Json,
    *,
    cron: str,
    time_zone: str,
    webhook: str | None = None,
) -> None:
    """The editor becomes its owner, or they could have work done under another's sign-in.

    A `webhook` of None is kept, and an empty one is removed. A paused schedule stays paused.
    """
    tool = _get(user, schedule_id).tool
    columns = _settings(user, tool, arguments, cron, time_zone, webhook)
    due = next_after(now(), cron, time_zone)
    details: Json = {"id": schedule_id, "tool": tool, "arguments": arguments, "cron": cron}
    this = update(Schedule).filter_by(id=schedule_id)
    with transaction() as session:
        audit.record(session, user, "schedule_edited", **details)
        session.execute(this.values(columns))
        session.execute(this.where(Schedule.next_run_at.is_not(None)).values(next_run_at=due))


def set_paused(user: str, schedule_id: str, paused: bool) -> None:
    schedule = _get(user, schedule_id)
    due = None if paused else next_run(schedule, now())
    with transaction() as session:
        audit.record(
            session, user, "schedule_paused" if paused else "schedule_resumed", id=schedule.id
        )
        session.execute(update(Schedule).filter_by(id=schedule.id).values(next_run_at=due))


def remove(user: str, schedule_id: str) -> None:
    schedule = _get(user, schedule_id)
    with transaction() as session:
        audit.record(session, user, "schedule_removed", id=schedule.id, tool=schedule.tool)
        session.execute(delete(Schedule).filter_by(id=schedule.id))


def try_webhook(user: str, schedule_id: str) -> None:
    alerts.deliver(_get(user, schedule_id), Text("Dashwarden will report trouble here."))


def last_run(schedule_id: str) -> Job | None:
    return next(iter(records.newest(Job.schedule_id == schedule_id, limit=1)), None)


def named_dashboards(arguments: Json) -> list[str]:
    """Empty if a schedule with these arguments covers them all."""
    named = arguments.get("dashboards") or []
    return [] if ALL in named else named


def require_dashboards(tool: Tool, arguments: Json) -> None:
    """For whoever sets one up. An environment that is away now may be back in time."""
    place = arguments.get(tool.environment_arguments[0])
    if place and (named := named_dashboards(arguments)):
        with suppress(Unavailable):
            mirror.listed(place).inventory.resolver("dashboard").several(named)


def next_run(schedule: Schedule, after: datetime) -> datetime:
    return next_after(after, schedule.cron, schedule.time_zone)


def claim_run(schedule_id: str) -> str | None:
    """The id of a new job, if a run is due and the one before it has ended.

    DBOS may fire more often than that: twice in the hour that repeats in autumn, or both on time
    and to make up for missed times, which count as one.
    """
    due = select(Schedule).where(Schedule.id == schedule_id, Schedule.next_run_at <= now())
    with transaction() as session:
        schedule = session.scalar(due)
    is_private = schedule is not None and records.is_private(schedule)
    continuation = _continuation(schedule) if schedule else {}
    with transaction() as session:
        exclusive(session.connection(), "audit")  # Also what keeps two servers from both claiming.
        if schedule is None or (schedule := session.scalar(due)) is None:
            return None
        schedule.next_run_at = next_run(schedule, now())
        runs = select(Job.id).filter_by(schedule_id=schedule.id)
        if session.scalar(runs.where(records.OPEN).limit(1)):
            return None
        old = runs.order_by(Job.created_at.desc()).offset(RUNS_KEPT - 1)
        session.execute(delete(Job).where(Job.id.in_(old)))
        call: Json = {"tool": schedule.tool, "arguments": schedule.arguments | continuation}
        job = Job(user=schedule.owner, schedule_id=schedule.id, private=is_private, **call)
        session.add(job)
        audit.record(session, job.user, "tool_called", schedule=schedule.id, **call)
    return job.id


def _settings(
    user: str, tool: str, arguments: Json, cron: str, time_zone: str, webhook: str | None
) -> Json:
    """The columns that a person sets."""
    columns: Json = {
        "arguments": _checked(user, get_tool(tool), arguments),
        "cron": " ".join(cron.split()),
        "time_zone": time_zone,
        "owner": user,
        "language": language.get(),
    }
    if webhook is None:
        return columns
    if webhook:
        sending.check(webhook)
    secret = vault.encrypt(webhook) if webhook else None
    return columns | {"encrypted_webhook": secret} | alerts.NO_PROBLEM


def _checked(user: str, tool: Tool, given: Json) -> Json:
    """What would fail or mislead at every run is refused now, while somebody is looking."""
    arguments = read_arguments(Context(user), tool, given).plain()
    places = [environments.get(arguments[name]).name for name in tool.environment_arguments]
    if len(set(places)) < len(places):
        raise InvalidInput(
            Text(
                "The source and the target are both {name}. Name two environments.", name=places[0]
            )
        )
    if ALL in (named := arguments.get("dashboards") or []) and len(named) > 1:
        raise InvalidInput(Text("* means all dashboards. Remove either it or the other names."))
    return arguments


def _continuation(schedule: Schedule) -> Json:
    """From where the last run that succeeded ended, or else from when the schedule was made."""
    fields = get_tool(schedule.tool).fields.values()
    keys = {field.name: mark.key for field in fields if (mark := field.marker(Continues))}
    done = Job.schedule_id == schedule.id, Job.state == JobState.DONE
    last = [records.outcome_of(job.id) for job in records.newest(*done, limit=1) if keys]
    data = last[0].data if last and last[0] else {}
    return {name: data.get(key, schedule.created_at.isoformat()) for name, key in keys.items()}


def _get(user: str, schedule_id: str) -> Schedule:
    require(user, Role.ADMIN)
    with transaction() as session:
        schedule = session.get(Schedule, schedule_id)
    if schedule is None:
        raise NotFound(Text("That schedule is gone. Reload the page."))
    return schedule
