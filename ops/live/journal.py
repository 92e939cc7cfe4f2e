"""Writes whose answer never came, because the connection broke or our process died.

Superset carries on with such a request. Judging the target meanwhile would call a change rolled
back that lands a moment later. So each write is noted before it is sent, along with an asset that
it must alter, and nobody judges until that asset has altered or the request must have ended.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import delete

from core.clock import now
from db.models import UnansweredWrite
from db.session import transaction
from ops.assets import Kind
from ops.live.inventory import Inventory
from ops.superset import OutcomeUnknown, Superset, SupersetError

PATIENCE = timedelta(seconds=60)
"""Superset's own time limit for a request, unless it was configured otherwise."""

POLL_SECONDS = 0.5


def send(
    superset: Superset, request: Callable[[], object], kind: Kind, uuid: str, stamp: str | None
) -> None:
    """Make the request. `stamp` is the asset's time of last change, or None if it is not there."""
    write = UnansweredWrite(environment=superset.name, kind=kind, uuid=uuid, stamp=stamp)
    _note(write)
    try:
        request()
    except OutcomeUnknown:
        _note(write)
        if not settle(superset):
            raise
    except SupersetError:
        _strike(superset)
        raise
    else:
        _strike(superset)


def settle(superset: Superset) -> bool:
    """Wait for the end of an unanswered write, if there is one. True if it was seen to land."""
    with transaction() as session:
        write = session.get(UnansweredWrite, superset.name)
    if write is None:
        return False
    while not (landed := _stamp(superset, write) != write.stamp) and now() < write.deadline:
        time.sleep(POLL_SECONDS)
    _strike(superset)
    return landed


def _stamp(superset: Superset, write: UnansweredWrite) -> str | None:
    row = Inventory(superset).by_key(write.kind).get(write.uuid)
    return row["changed_on_utc"] if row else None


def _note(write: UnansweredWrite) -> None:
    write.deadline = now() + PATIENCE
    with transaction() as session:
        session.merge(write)


def _strike(superset: Superset) -> None:
    with transaction() as session:
        session.execute(delete(UnansweredWrite).filter_by(environment=superset.name))
