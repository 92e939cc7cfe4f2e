"""Writes whose answer never came, because the connection broke or our process died.

Superset carries on with such a request. Judging the target meanwhile would call a change rolled
back that lands a moment later. So each write is noted before it is sent, along with a witness that
it must alter, and nobody judges until the witness has altered or the request is given up for lost.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import delete
from sqlalchemy.orm import Session

from core.clock import now
from core.text import Text
from db import leases
from db.models import UnansweredWrite
from db.session import transaction
from ops.kinds import ASSETS, SPECS
from ops.kinds.fields import without
from ops.objects import listed_access
from ops.objects.assets import digest
from ops.superset.errors import OutcomeUnknown, SupersetError
from ops.superset.http.client import Superset
from ops.superset.rest.reader import RestReader

WAIT = timedelta(seconds=60)
"""How long a caller is kept waiting. It is Superset's own default limit for a request."""

PATIENCE = timedelta(minutes=5)
"""After which a request is given up for lost, so that its environment takes changes again."""

POLL_SECONDS = 0.5


def send(target: RestReader, request: Callable[[], object], kind: str, key: str) -> None:
    """Make a request that alters this object, of which the target's inventory must be current.

    For what no list shows, the witness is a path of the API and a field of its result instead.
    With no field it is the whole result.
    """
    write = UnansweredWrite(
        environment=target.name, kind=kind, uuid=key, stamp=_stamp(target, kind, key)
    )
    _note(write)
    try:
        request()
    except OutcomeUnknown:
        _note(write)
        if not _has_landed(write, target.client):
            raise
    except SupersetError:
        _strike(write)
        raise
    _strike(write)


def lost(environment: str, connect: Callable[[str], Superset]) -> UnansweredWrite | None:
    """Return the write there that is given up on. Raises while it is too early to say."""
    with transaction() as session:
        write = session.get(UnansweredWrite, environment)
    if write is None:
        return None
    if _has_landed(write, connect(environment)):
        _strike(write)
        return None
    if now() < (deadline := write.last_heard_at + PATIENCE):
        raise OutcomeUnknown(
            Text(
                "{name} may still be working on a request. It is given until {time:time}.",
                name=environment,
                time=deadline,
            )
        )
    return write


def forget(session: Session, environment: str) -> None:
    leases.confirm(session)
    session.execute(delete(UnansweredWrite).filter_by(environment=environment))


def _has_landed(write: UnansweredWrite, client: Superset) -> bool:
    deadline = write.last_heard_at + min(WAIT, PATIENCE)
    while _stamp(RestReader(client), write.kind, write.uuid) == write.stamp:
        if now() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def _stamp(target: RestReader, kind: str, key: str) -> str | None:
    if kind not in SPECS:
        answer = target.client.optional(kind)
        return digest(answer["result"][key] if key else answer["result"]) if answer else None
    if (row := target.inventory.by_key(kind).get(key)) is None:
        return None
    if kind not in ASSETS:
        return digest(without(row, "changed_on_delta_humanized"))
    # New owners or roles alone do not move an asset's time of change.
    return digest([row["changed_on_utc"], listed_access(row).essence()])


def _note(write: UnansweredWrite) -> None:
    """Whoever takes the lease over either finds this note, or has kept it from being made."""
    write.last_heard_at = now()
    with transaction() as session:
        leases.confirm(session)
        session.merge(write)


def _strike(write: UnansweredWrite) -> None:
    with transaction() as session:
        forget(session, write.environment)
