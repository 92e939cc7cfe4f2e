"""Pictures for whoever judges a change. They are taken beside it, and it waits for none."""

from concurrent.futures import Future
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import partial
from hashlib import sha256
from typing import cast

from access.readers import Topic, may_read, role_of
from core import identity, runtime
from core.background_cache import BackgroundCache
from core.clock import now
from core.errors import NotFound, Refused
from core.text import Text
from db import leases
from db.models import Change, ChangeState
from ops import environments
from ops.changes import change_log, ledger
from ops.kinds import ASSETS
from ops.live import Instance
from ops.objects import Kind
from ops.pictures import store, taking
from ops.pictures.store import Picture
from ops.planning import usage
from tools.policy import ToolPolicy

TOOL = "screenshot_dashboard"
MOST_UNASKED = 3
"""Of a change's dashboards. The others are drawn only when somebody asks."""
SOON = timedelta(minutes=10)
"""A picture that is taken later than this after a change may show more than that change."""
LIST_SECONDS = 60


class Side(StrEnum):
    SOURCE = "source"
    BEFORE = "before"
    AFTER = "after"


@dataclass(frozen=True)
class Subjects:
    dashboards: dict[str, str]
    """The titles by UUID of those that change, and then of those that show what changes."""
    charts: set[str]
    """The UUIDs of those that change, or whose dataset does."""
    created: set[str]


class _Subjects(BackgroundCache[tuple[str, str], Subjects]):
    """By a change's id, and the viewpoint."""


class _Pictures(BackgroundCache[tuple[str, ChangeState], None]):
    """The attempts at them, by their names and the state in which the change was."""


class _Unasked(BackgroundCache[tuple[str, ChangeState], None]):
    """By a change's id and state."""


def are_offered(user: str, change: Change) -> bool:
    """Tell whether the user may have them. An admin's limit on the tool holds here too."""
    policy = ToolPolicy.load()
    is_on = taking.are_on() and TOOL not in (*policy.disabled, *policy.confirmed)
    is_shown = change.state in (*ledger.WAITING, ChangeState.APPLIED)
    has_place = bool(change.executor and change.environment) and not ledger.lost_server(change)
    return is_on and is_shown and has_place and may_read(role_of(user), Topic.ROWS)


def sides(change: Change) -> list[Side]:
    if change.state is ChangeState.APPLIED:
        return [Side.BEFORE, Side.AFTER]
    return [Side.SOURCE, Side.BEFORE] if _source(change) else [Side.BEFORE]


def place_of(change: Change, side: Side) -> str:
    return str(_source(change) if side is Side.SOURCE else change.environment)


def subjects(change: Change) -> Subjects | None:
    """Return what there is to draw for the present user, or None while that is being read."""
    key = (change.id, _viewpoint(change, Side.BEFORE))
    entry = runtime.shared(_Subjects).get(key, lambda: _subjects(change), max_age=LIST_SECONDS)
    return entry.value or (entry.load.result() if entry.load.done() else None)


def picture(change: Change, side: Side, dashboard: str) -> Picture | None:
    """Return the present user's picture, or None while it is being taken. Raises why it is not."""
    name = _name(change, side, dashboard)
    if found := store.find(name):
        return found
    if side is Side.BEFORE and change.state in ledger.WRITTEN:
        raise _too_late()
    attempt = _attempt(change, side, dashboard)
    if attempt.done():
        attempt.result()
        forget(change, side, dashboard)  # If its picture is not there, it has expired.
    return store.find(name)


def forget(change: Change, side: Side, dashboard: str) -> None:
    """Let a picture that failed be tried again."""
    runtime.shared(_Pictures).forget((_name(change, side, dashboard), change.state))


def is_late(change: Change, after: Picture) -> bool:
    """Tell whether the picture may show what happened to the dashboard since the change."""
    later = ledger.written_since(change.environment or "", change.updated_at)
    is_overtaken = any((each.decided_at or each.created_at) < after.taken_at for each in later)
    return is_overtaken or after.taken_at > change.updated_at + SOON


def take_due() -> None:
    """Draw the target while a plan waits, and again once it is applied. One change at a time."""
    if not taking.are_on():
        return
    applied = [c for c in change_log.newest([ChangeState.APPLIED], 0, 20) if _is_recent(c)]
    waiting = ledger.in_state(ChangeState.SCHEDULED) + ledger.in_state(ChangeState.PENDING)
    for change in [*applied, *reversed(waiting)]:
        with identity.acting_for(change.requester):
            work = partial(_take_unasked, change)
            if not runtime.shared(_Unasked).get((change.id, change.state), work).load.done():
                return


def _take_unasked(change: Change) -> None:
    """An "after" is taken only where it is known what was there before."""
    if change.release or not are_offered(change.requester, change):
        return
    side = Side.AFTER if change.state is ChangeState.APPLIED else Side.BEFORE
    if (lease := leases.acquire(f"pictures:{change.id}:{side}")) is None:
        return  # Another console is at it.
    with lease:
        found = _subjects(change)
        for dashboard in list(found.dashboards)[:MOST_UNASKED]:
            has_before = store.find(_name(change, Side.BEFORE, dashboard)) is not None
            is_due = (side is Side.AFTER) == (has_before or dashboard in found.created)
            if is_due and not store.find(_name(change, side, dashboard)):
                _attempt(change, side, dashboard).exception()  # Wait, however it ends.
                forget(change, side, dashboard)  # So whoever asks after a failure gets a new try.


def _attempt(change: Change, side: Side, dashboard: str) -> Future[None]:
    name = _name(change, side, dashboard)
    take = partial(_take, name, change, side, dashboard)
    return runtime.shared(_Pictures).get((name, change.state), take).load


def _take(name: str, change: Change, side: Side, dashboard: str) -> None:
    def check_in(*_progress: int) -> None:
        """Give way as soon as the change is confirmed, and so never show any of its writes."""
        if side is not Side.AFTER and ledger.get(change.id).state is not change.state:
            raise _too_late()

    check_in()
    place = Instance.of(place_of(change, side))
    if not (row := place.inventory.by_key("dashboard").get(dashboard)):
        raise NotFound(Text("This dashboard is not on {name}.", name=place.name))
    changed = _subjects(change).charts
    marked = [number for uuid in changed if (number := place.inventory.id_of("chart", uuid))]
    taken, png = taking.take(name, place, row, marked=marked, progress=check_in)
    check_in()
    store.save(taken, png)


def _subjects(change: Change) -> Subjects:
    assets = [each for each in ledger.plan_of(change).objects if each.kind in ASSETS]
    objects = [each for each in assets if each.environment in (None, change.environment)]
    changed = {each.uuid: cast(Kind, each.kind) for each in objects}
    target = Instance.of(place_of(change, Side.BEFORE))
    charts, rows = usage.charts_of(target, changed), target.rows("dashboard")
    ids = {link["id"] for chart in charts for link in chart["dashboards"]}
    showing = sorted((rows[n]["name"], rows[n]["uuid"]) for n in ids & rows.keys())
    own = {each.uuid: each.name for each in objects if each.kind == "dashboard"}
    return Subjects(
        own | {uuid: title for title, uuid in showing if uuid not in own},
        {row["uuid"] for row in charts} | {k for k, kind in changed.items() if kind == "chart"},
        {each.uuid for each in objects if each.action == "create"},
    )


def _source(change: Change) -> str | None:
    """Return the environment from which it promotes, if its arguments or its steps' name one."""
    calls = [change.arguments, *(step["args"] for step in change.arguments.get("steps", []))]
    found = (environments.find(str(call["source"])) for call in calls if call.get("source"))
    names = {each.name for each in found if each} - {change.environment}
    return names.pop() if len(names) == 1 else None


def _name(change: Change, side: Side, dashboard: str) -> str:
    about = f"{dashboard} {_viewpoint(change, side)}"
    return f"{change.id}-{side}-{sha256(about.encode()).hexdigest()[:16]}"


def _viewpoint(change: Change, side: Side) -> str:
    return environments.viewpoint(environments.get(place_of(change, side)))


def _is_recent(change: Change) -> bool:
    return change.updated_at > now() - SOON


def _too_late() -> Refused:
    return Refused(Text("No picture from before this change is kept, and it is too late for one."))
