"""The ledger as people browse it, each with only what their role may read."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import func, select

from access.readers import Topic, may_read, reads_everything
from access.roles import require
from core.clock import now
from core.text import Text
from db.columns import Json
from db.models import Change, ChangeState, Role
from db.session import transaction
from ops import environments
from ops.changes import ledger, releases
from ops.plan import Timing
from ops.results import Links, Result, redaction


def newest(states: Iterable[ChangeState], start: int, count: int) -> list[Change]:
    """Return changes in these states, and any scheduled release that did not run."""
    was_missed = Change.due_at.is_not(None) & Change.result.is_not(None)
    query = select(Change).where(
        Change.state.in_(list(states)) | was_missed, Change.executor.is_not(None)
    )
    query = query.filter_by(release=None)
    with transaction() as session:
        return list(
            session.scalars(query.order_by(Change.created_at.desc()).slice(start, start + count))
        )


def pending_for(user: str) -> list[Change]:
    """Newest first. A viewer sees only their own."""
    sees_all = may_read(require(user).role, Topic.AUDIT)
    pending = reversed(ledger.in_state(ChangeState.PENDING))
    return [change for change in pending if sees_all or change.requester == user]


def left_half_done() -> list[Change]:
    """Return the past week's changes that failed with part of them on the target, until undone."""
    query = select(Change).where(
        Change.state == ChangeState.FAILED,
        Change.release.is_(None),
        Change.snapshot["version"].as_integer().is_not(None),
        Change.updated_at > now() - timedelta(days=7),
    )
    with transaction() as session:
        failed = session.scalars(query.order_by(Change.updated_at.desc())).all()
    return [change for change in failed if ledger.undo_of(change) is None]


def scheduled() -> list[Change]:
    """Return the releases that wait for their time or for the warehouse, the next one first."""
    waiting = ledger.in_state(ChangeState.SCHEDULED)
    return sorted(waiting, key=lambda change: change.due_at or change.created_at)


def timing_of(change: Change) -> Timing:
    return Timing.model_validate(_of_plan(change, "timing") or {})


def missed() -> list[Change]:
    """Return the past week's scheduled releases that did not run, or were rolled back."""
    query = select(Change).where(
        Change.due_at.is_not(None),
        Change.state != ChangeState.APPLIED,
        Change.result.is_not(None),
        Change.updated_at > now() - timedelta(days=7),
    )
    with transaction() as session:
        return list(session.scalars(query.order_by(Change.updated_at.desc())))


def shows_numbers(user: str, change: Change) -> bool:
    """They are data rows, and under "Own sign-in" those of the requester's account."""
    is_visible = environments.visible_to(user, author=Change.requester, places=[Change.environment])
    with transaction() as session:
        found = session.scalar(select(Change.id).where(Change.id == change.id, is_visible))
    return found is not None and may_read(require(user).role, Topic.ROWS)


def forecast_for(user: str, change: Change) -> list[Json]:
    """Return what its plan expects of the headline numbers, if the user may read them."""
    numbers: list[Json] = _of_plan(change, "numbers") or []
    return numbers if numbers and shows_numbers(user, change) else []


def title_of(change: Change, role: Role) -> Text:
    """Return its title without loading the plan, which can run to megabytes."""
    objects = [] if reads_everything(role) else _of_plan(change, "objects")
    return redaction.title(_of_plan(change, "title"), objects, role)


def outline_of(change: Change, role: Role) -> Json:
    """Return its plan's outline, in which a release's steps have their state once it has begun."""
    plan = ledger.plan_of(change)
    outline = plan.outline()
    if plan.steps and change.state is not ChangeState.PENDING:
        states = releases.states_of_steps(change, plan)
        outline["steps"] = [
            row | {"status": states[row["number"]].value} for row in outline["steps"]
        ]
    return redaction.outline(outline, role)


def result_of(change: Change, role: Role) -> Result | None:
    """Return how it ended, if it was carried out.

    A result repeats the plan's warnings, and a failure can quote anything that was written.
    """
    if change.result is None:
        return None
    result = redaction.redacted(Result.model_validate(change.result), role)
    if reads_everything(role) or change.executor is None:
        return result
    is_applied = change.state is ChangeState.APPLIED
    if is_applied and redaction.is_title_open(_of_plan(change, "objects"), role):
        return Result.of(result.summary, *(p for p in result.parts if isinstance(p, Links)))
    return Result(summary=Text("Operators and admins can read how this change ended."))


def reason_of(change: Change, role: Role) -> str | None:
    """Return why it was denied or withdrawn. Whoever wrote that had read the whole plan."""
    return change.reason if reads_everything(role) or change.executor is None else None


def _of_plan(change: Change, key: str) -> Any:
    with transaction() as session:
        return session.scalars(select(Change.plan[key]).where(Change.id == change.id)).one()


def last_update() -> datetime | None:
    with transaction() as session:
        return session.scalar(select(func.max(Change.updated_at)))
