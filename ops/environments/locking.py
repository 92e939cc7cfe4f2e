"""Holding an environment still, so that no change is half made while it is altered itself."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from core.clock import now
from core.errors import Refused
from core.text import Text
from db import leases
from db.models import Change, ChangeState
from db.session import transaction

WAIT_SECONDS = 5
"""Long enough for a chore's look at the environment to end."""


def lock_name(environment: str) -> str:
    """Of the lease that whoever writes there holds."""
    return f"environment:{environment}"


@contextmanager
def holding(environment: str) -> Iterator[None]:
    lease = leases.acquire(lock_name(environment), wait_seconds=WAIT_SECONDS)
    if lease is None:
        raise Refused(Text("A change is being applied there right now. Wait for it to end."))
    with lease.guarding():
        yield


def unsettled(environment: str) -> list[Change]:
    """The changes there that are being applied, or whose lost write is still looked out for."""
    is_held = Change.snapshot["watch", "is_held"].as_boolean()
    is_watched = ((Change.state == ChangeState.ROLLED_BACK) | is_held) & (
        Change.watched_until > now()
    )
    query = select(Change).where(
        Change.environment == environment, (Change.state == ChangeState.APPLYING) | is_watched
    )
    with transaction() as session:
        return list(session.scalars(query.order_by(Change.created_at)))
