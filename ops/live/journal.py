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
from ops.assets.model import digest
from ops.live.instance import Instance, listed_access
from ops.live.inventory import Inventory
from ops.superset import OutcomeUnknown, Superset, SupersetError

PATIENCE = timedelta(seconds=60)
"""Superset's own time limit for a request, unless it was configured otherwise."""

POLL_SECONDS = 0.5


def send(target: Instance, request: Callable[[], object], kind: Kind, uuid: str) -> None:
    """Make a request that alters this asset, of which the target's inventory must be current."""
    superset = target.superset
    stamp = _stamp(target.inventory, kind, uuid)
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
    while True:
        overdue = now() > write.last_heard_at + PATIENCE
        landed = _stamp(Inventory(superset), write.kind, write.uuid) != write.stamp
        if landed or overdue:
            _strike(superset)
            return landed
        time.sleep(POLL_SECONDS)


def _stamp(inventory: Inventory, kind: str, uuid: str) -> str | None:
    """New owners or roles alone do not move the time of change."""
    row = inventory.by_key(kind).get(uuid)
    return digest([row["changed_on_utc"], listed_access(row).essence()]) if row else None


def _note(write: UnansweredWrite) -> None:
    write.last_heard_at = now()
    with transaction() as session:
        session.merge(write)


def _strike(superset: Superset) -> None:
    with transaction() as session:
        session.execute(delete(UnansweredWrite).filter_by(environment=superset.name))
