"""Bringing the tally up to date. Each page is stored with its cursor, and so counts once."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from sqlalchemy.orm import Session

from access.roles import BUILT_IN_ADMIN
from core import identity, steps
from core.clock import now
from core.errors import DashwardenError, Unavailable
from core.text import Text
from db import leases
from db.columns import Json
from db.models import ChartLoads, DashboardViews, Environment, UsageTally
from db.session import transaction
from ops import environments
from ops.superset import Reader, Rejected
from ops.superset.browser_events import BEGINNING, LOAD, VIEW, BrowserEvents, Event

OVERLAP = timedelta(minutes=2)
"""A row can be committed a little after a later one."""

LARGE_LOG = 100_000
"""Superset has no index for these queries, so each of them scans the whole log."""
REST = timedelta(minutes=15)
"""Between two readings of a large log."""

FIRST_LOADS = 10_000
"""A view brings many, and old load times say little. So the first reading takes only the last."""

LONGEST_LOAD_MS = 24 * 3600 * 1000
WAIT_SECONDS = 60 * 60

T = TypeVar("T")
logger = logging.getLogger(__name__)


class NotKnown(Unavailable):
    """Says why, and what to switch on."""


class NotReadYet(NotKnown):
    """The log is on, but too long to be read in a hurry."""


def current(
    environment: str,
    progress: steps.Progress = steps.unwatched,
    *,
    fresh: bool = False,
    is_hurried: bool = False,
) -> UsageTally:
    """Raises NotKnown. In a hurry, a reading that would be long is left to the server."""
    known = environments.get(environment)
    if environments.is_personal(known):
        _ask(environments.reader(environment), BrowserEvents.count)
    tally = stored(known)
    if fresh or not _is_resting(tally, is_hurried):
        wait = 0 if is_hurried else WAIT_SECONDS
        if lease := leases.acquire(f"usage:{known.server}", wait_seconds=wait):
            with lease.guarding(), identity.acting_for(BUILT_IN_ADMIN):
                _Counter(known, progress).catch_up(is_hurried=is_hurried)
            tally = stored(known)
    if tally.since is None:
        raise NotKnown(
            Text(
                "The event log of {name} is off. Set EVENT_LOGGER = DBEventLogger() in Superset's "
                "configuration.",
                name=known.name,
            )
        )
    if tally.until is None:
        raise NotReadYet(Text("The event log of {name} has not been read yet.", name=known.name))
    return tally


def keep_up() -> None:
    """So that no view is pruned before it is counted."""
    for environment in environments.everything():
        try:
            with identity.acting_for(BUILT_IN_ADMIN):
                if not leases.is_held(f"usage:{environment.server}"):
                    current(environment.name, fresh=True)
        except DashwardenError as error:
            logger.debug("Usage is not known: %s", error)


def stored(environment: Environment) -> UsageTally:
    with transaction() as session:
        found = session.get(UsageTally, environment.server)
    return found or UsageTally(server=environment.server, log_rows=0, cursors={})


def _is_resting(tally: UsageTally, is_hurried: bool) -> bool:
    is_recent = tally.read_at is not None and tally.read_at > now() - REST
    return tally.log_rows > LARGE_LOG and (is_recent or is_hurried)


def _ask(superset: Reader, read: Callable[[BrowserEvents], T]) -> T:
    try:
        return read(superset.activity.browser_events)
    except Rejected as error:
        if error.status == 403:
            raise NotKnown(error.text) from error
        if error.status == 404:
            raise NotKnown(
                Text(
                    "{name} does not serve its event log. Set SUPERSET_LOG_VIEW and "
                    "FAB_ADD_SECURITY_VIEWS to True in Superset's configuration.",
                    name=superset.name,
                )
            ) from error
        raise


class _Counter:
    def __init__(self, environment: Environment, progress: steps.Progress) -> None:
        self._superset = environments.service_reader(environment.name)
        self._inventory = self._superset.inventory
        self._events = self._superset.activity.browser_events
        self._tally = stored(environment)
        self._progress = progress

    def catch_up(self, *, is_hurried: bool) -> None:
        tally, extent = self._tally, _ask(self._superset, BrowserEvents.extent)
        if not extent.is_on:
            tally.since = None
        elif tally.since is None:  # Rows that it had while it was off lie before a gap.
            tally.since = extent.last if tally.log_rows or tally.until else extent.first
        elif tally.until and extent.first > tally.until:  # Rows were pruned before we saw them.
            tally.since = extent.first
        tally.log_rows = extent.rows
        self._save()
        if not extent.is_on or (is_hurried and extent.rows > LARGE_LOG):
            return
        views, loads = steps.shares(self._progress, 2)
        self._read(VIEW, views)
        if not is_hurried:
            if LOAD not in tally.cursors:
                tally.loads_since = self._events.start_of_last(LOAD, FIRST_LOADS)
            self._read(LOAD, loads)
            tally.read_at = now()
        tally.until = extent.last
        self._save()

    def _read(self, name: str, progress: steps.Progress) -> None:
        tally, done = self._tally, 0
        seen = {key: datetime.fromisoformat(at) for key, at in tally.cursors.get(name, {}).items()}
        start = (name == LOAD and tally.loads_since) or BEGINNING
        after = max([start, *(at - OVERLAP for at in seen.values())])
        for events, left in self._events.pages(name, after):
            new = [each for each in events if seen.get(str(each.id)) != each.at]
            seen |= {str(each.id): each.at for each in new}
            newest = max(seen.values(), default=start)
            seen = {key: at for key, at in seen.items() if at >= newest - OVERLAP}
            tally.cursors = tally.cursors | {
                name: {key: at.isoformat() for key, at in seen.items()}
            }
            self._save(self._countable(name, new))
            progress(done := done + len(events), done + left)

    def _countable(self, name: str, events: list[Event]) -> list[tuple[str, Event]]:
        """Each with the UUID of what it is about, which outlasts its id."""
        kind = "dashboard" if name == VIEW else "chart"
        return [
            (uuid, event)
            for event in events
            if event.details.get("event_name") == name and event.is_by_a_person
            if (uuid := self._inventory.key_of(kind, event.subject(kind)))
        ]

    def _save(self, counted: list[tuple[str, Event]] | None = None) -> None:
        with transaction() as session:
            leases.confirm(session)
            session.merge(self._tally)
            for uuid, event in counted or []:
                add = _add_view if event.details["event_name"] == VIEW else _add_load
                add(
                    session,
                    {"server": self._tally.server, "day": event.at.date(), "uuid": uuid},
                    event,
                )


def _add_view(session: Session, key: Json, event: Event) -> None:
    key = key | {"viewer": event.row["user_id"] or 0}
    row = session.get(DashboardViews, key) or DashboardViews(**key, views=0, last_at=event.at)
    row.views, row.last_at = row.views + 1, max(row.last_at, event.at)
    session.add(row)


def _add_load(session: Session, key: Json, event: Event) -> None:
    """A browser sent it, so it may hold anything."""
    duration = event.details.get("duration")
    if not (isinstance(duration, int | float) and 0 <= duration < LONGEST_LOAD_MS):
        return
    empty = dict.fromkeys(("loads", "cached", "total_seconds", "longest_seconds"), 0)
    row = session.get(ChartLoads, key) or ChartLoads(**key, **empty)
    row.loads += 1
    row.cached += event.details.get("is_cached") is True
    row.total_seconds += duration / 1000
    row.longest_seconds = max(row.longest_seconds, duration / 1000)
    session.add(row)
