"""A server's own rounds, which see each edit soon, and so tell one edit from the next."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import func, select, update

from access.roles import BUILT_IN_ADMIN
from core import identity, parallel
from core.clock import now
from core.errors import DashwardenError
from core.text import Text
from db import leases
from db.columns import Json
from db.models import Environment, Mirror, MirroredAsset
from db.session import DatabaseUnavailable, transaction
from ops import environments
from ops.changes import ledger
from ops.live import Instance
from ops.mirror import definitions, opening
from ops.mirror.options import MirrorOptions

REREAD_AFTER = definitions.DAY - timedelta(hours=1)
"""Sooner than a person's read would have to."""

PARTS_IN_A_ROUND = 10
"""After so many, Superset gets a pause, and the lists are looked at again."""


class Standing(NamedTuple):
    at: datetime | None
    unread: int
    total: int
    problem: Text | None
    """Why the last round failed."""


def keep_up() -> None:
    """Does a round where one is due, unless another replica is at it."""
    options = MirrorOptions.load()
    interval = timedelta(seconds=options.interval_seconds)

    def tend(environment: Environment) -> None:
        if _is_due(environment, interval) and (
            lease := leases.acquire(f"mirror-round:{environment.server}")
        ):
            with lease:
                if _is_due(environment, interval):
                    _round(environment, interval)

    with identity.acting_for(BUILT_IN_ADMIN):
        parallel.each(tend, environments.everything() if options.is_on else [])


def standing(environment: Environment) -> Standing:
    """Of the mirror of whoever is acting."""
    key = opening.key_of(environment, Instance.of(environment.name))
    entry = MirroredAsset
    counts = select(func.count(), func.count(entry.read_at)).where(entry.row.is_not(None))
    with transaction() as session:
        mirror = session.get(Mirror, key) or Mirror()
        total, read = session.execute(counts.where(entry.mirror == key)).one()
    has_failed = mirror.problem and (mirror.listed_at or mirror.created_at) <= (
        mirror.tried_at or now()
    )
    problem = Text.load(mirror.problem) if mirror.problem and has_failed else None
    return Standing(mirror.listed_at, total - read, total, problem)


def _is_due(environment: Environment, interval: timedelta) -> bool:
    mirror = opening.stored_or_new(environment, environment.server)
    if ledger.being_applied(environment.name) or leases.is_held(definitions.lease_name(mirror)):
        return False
    if mirror.tried_at is None or mirror.tried_at <= now() - interval:
        return True
    if mirror.problem or mirror.listed_at is None:
        return False
    stale = select(MirroredAsset.uuid).filter_by(mirror=mirror.id).limit(1)
    with transaction() as session:
        is_behind = session.scalar(
            stale.where(definitions.is_stale(mirror.listed_at, REREAD_AFTER))
        )
    return bool(is_behind or ledger.written_since(environment.name, mirror.tried_at))


def _round(environment: Environment, interval: timedelta) -> None:
    mirror, began = opening.stored_or_new(environment, environment.server), now()
    pause = max(interval, opening.pause_between_sweeps(mirror))
    sweeps = mirror.checked_at is None or mirror.checked_at <= began - pause
    values: Json = {"problem": None}
    try:
        view = opening.open_up(environment, whole=sweeps)
        if sweeps:
            view.refresher.check_datasets()
            values |= {"checked_at": began, "check_seconds": (now() - began).total_seconds()}
        view.refresher.read_stale(older_than=REREAD_AFTER, most_parts=PARTS_IN_A_ROUND)
    except DatabaseUnavailable:
        raise
    except DashwardenError as error:
        values["problem"] = error.text.dump()
    with transaction() as session:
        tried_at = now() if values["problem"] else began
        session.execute(update(Mirror).filter_by(id=mirror.id).values(tried_at=tried_at, **values))
