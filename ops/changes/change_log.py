"""The ledger as people browse it."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import func, select

from access.roles import require
from core.text import Text
from db.models import Change, ChangeState, Role
from db.session import transaction
from ops import environments
from ops.changes import ledger


def newest(states: Iterable[ChangeState], start: int, count: int) -> list[Change]:
    query = select(Change).where(Change.state.in_(list(states)), Change.executor.is_not(None))
    with transaction() as session:
        return list(
            session.scalars(query.order_by(Change.created_at.desc()).slice(start, start + count))
        )


def pending_for(user: str) -> list[Change]:
    """Newest first. A viewer sees only their own."""
    sees_all = require(user).role.covers(Role.OPERATOR)
    pending = reversed(ledger.in_state(ChangeState.PENDING))
    return [change for change in pending if sees_all or change.requester == user]


def shows_numbers(user: str, change: Change) -> bool:
    """They are data rows, and under "Own sign-in" those of the requester's account."""
    is_visible = environments.visible_to(user, author=Change.requester, places=[Change.environment])
    with transaction() as session:
        found = session.scalar(select(Change.id).where(Change.id == change.id, is_visible))
    return found is not None and require(user).role.covers(Role.OPERATOR)


def title_of(change: Change) -> Text:
    """Without loading the plan, which can run to megabytes."""
    with transaction() as session:
        return Text.load(
            session.scalars(select(Change.plan["title"]).where(Change.id == change.id)).one()
        )


def last_update() -> datetime | None:
    with transaction() as session:
        return session.scalar(select(func.max(Change.updated_at)))
