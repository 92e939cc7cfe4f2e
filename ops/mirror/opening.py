"""Opening the mirror of an environment, as whoever is acting may see it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

from sqlalchemy import delete

from core import identity, parallel, steps
from core.clock import now
from core.errors import Refused, Unavailable
from core.steps import Progress, unwatched
from core.text import Text
from db import leases
from db.columns import new_uuid
from db.models import Environment, Mirror
from db.session import exclusive, transaction
from ops import environments
from ops.changes import ledger
from ops.live import Instance, rehearsal
from ops.mirror import lists, own_changes, retention, stored_rows
from ops.mirror.options import MirrorOptions
from ops.mirror.view import View
from ops.superset.reader import Lists

WAIT_SECONDS = 15 * 60
SWEEP_AFTER = timedelta(minutes=10)
"""Where no server has read the whole lists for this long, a read does so itself."""

SHARE_OF_TIME = 0.05
"""The most of a server's time that whole lists may take."""


def listed(environment: str, *, max_age: timedelta = timedelta(0)) -> Instance:
    """For reads that need no definitions. Our own changes show at once, whatever `max_age`."""
    if not MirrorOptions.load().is_on:
        return Instance.of(environment)
    return open_up(environments.get(environment), max_age=max_age)


@contextmanager
def looking(
    environment: str, progress: Progress = unwatched, *, fresh: bool | None = False
) -> Iterator[View]:
    """With the lists as they are now. `fresh` distrusts all that is known."""
    known = environments.get(environment)
    if MirrorOptions.load().is_on and not rehearsal.outdates_mirror(known.name):
        yield open_up(known, whole=bool(fresh)).watched(progress, fresh=bool(fresh))
        return
    key = retention.TEMPORARY + new_uuid()
    try:
        yield open_up(known, key).watched(progress)
    finally:
        with transaction() as session:
            session.execute(delete(Mirror).filter_by(id=key))
        stored_rows.forget(key)


@contextmanager
def looking_at_all(
    names: Sequence[str], progress: Progress = unwatched, *, fresh: bool | None = False
) -> Iterator[list[View]]:
    """Side by side, with one progress for them all."""
    with ExitStack() as opened:
        looks = [
            looking(name, part, fresh=fresh)
            for name, part in zip(names, steps.shares(progress, len(names)), strict=True)
        ]
        yield parallel.each(opened.enter_context, looks)


def with_history(
    environment: str, progress: Progress = unwatched, *, fresh: bool | None = False
) -> View:
    """With the whole lists, since a new owner is a version too."""
    known = environments.get(environment)
    if not MirrorOptions.load().is_on:
        raise Refused(
            Text("The mirror is off, so no history is kept. An admin can switch it on in Settings.")
        )
    return open_up(known, whole=True).watched(progress, fresh=bool(fresh))


def last_known(environment: str) -> View | None:
    """Without asking Superset. None if it was never read, or the mirror is off."""
    known, instance = environments.get(environment), Instance(environments.reader(environment))
    with transaction() as session:
        mirror = session.get(Mirror, key_of(known, instance))
    if mirror is None or mirror.listed_at is None or not MirrorOptions.load().is_on:
        return None
    return View(instance.superset, mirror, stored_rows.stored(mirror), is_live=False)


def key_of(environment: Environment, instance: Instance) -> str:
    """Under "Own sign-in" each person has a mirror of their own, which only their account fills."""
    if not environments.is_personal(environment):
        return environment.server
    return "/".join([environment.server, identity.user.get() or "", instance.superset.account])


def open_up(
    environment: Environment,
    key: str | None = None,
    *,
    whole: bool = False,
    max_age: timedelta = timedelta(0),
) -> View:
    # What a release has only rehearsed goes into no mirror that is kept.
    instance = (
        Instance.of(environment.name) if key else Instance(environments.reader(environment.name))
    )
    good_since = now() - max_age
    key = key or key_of(environment, instance)
    mirror = stored_or_new(environment, key)
    if not _is_current(mirror, environment, good_since, whole=whole):
        with _turn(mirror, environment):
            mirror = stored_or_new(environment, key)
            if not _is_current(mirror, environment, good_since, whole=whole):
                return View(
                    instance.superset, mirror, _list(mirror, environment, instance, whole=whole)
                )
    return View(instance.superset, mirror, stored_rows.stored(mirror))


def stored_or_new(environment: Environment, key: str) -> Mirror:
    with transaction() as session:
        if (mirror := session.get(Mirror, key)) is None:
            exclusive(session.connection(), key)
            mirror = session.get(Mirror, key) or Mirror(id=key, server=environment.server)
            session.add(mirror)
    return mirror


def _is_current(mirror: Mirror, environment: Environment, since: datetime, *, whole: bool) -> bool:
    at = mirror.swept_at if whole else mirror.listed_at
    return bool(at and at >= since and not ledger.written_since(environment.name, at))


def _patience(mirror: Mirror) -> timedelta:
    """Return how old the whole lists may get. A server needs longer for a very large estate."""
    return max(SWEEP_AFTER, 2 * pause_between_sweeps(mirror))


def pause_between_sweeps(mirror: Mirror) -> timedelta:
    return timedelta(seconds=(mirror.check_seconds or 0) / SHARE_OF_TIME)


def _turn(mirror: Mirror, environment: Environment) -> leases.Lease:
    if lease := leases.acquire(f"mirror-lists:{mirror.id}", wait_seconds=WAIT_SECONDS):
        return lease
    raise Unavailable(Text("{name} is still being read. Try again later.", name=environment.name))


def _list(mirror: Mirror, environment: Environment, instance: Instance, *, whole: bool) -> Lists:
    is_personal = environments.is_personal(environment)
    # What such an account stops or starts seeing need not have been deleted or created.
    is_partial = is_personal and not instance.people.account_is_admin
    is_partial |= mirror.account not in ("", instance.superset.account)
    is_overdue = mirror.swept_at is None or mirror.swept_at < now() - _patience(mirror)
    if not mirror.id.startswith(retention.TEMPORARY):
        own_changes.replay(mirror, requester=identity.user.get() if is_personal else None)
    found = lists.bring_up_to_date(
        mirror, instance, whole=whole or is_partial or is_overdue, forgets_the_gone=is_partial
    )
    if is_overdue:
        retention.prune()
    return found
