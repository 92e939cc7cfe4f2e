"""While a release is planned, each step reads what the earlier ones would leave."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime

from core.clock import now
from db.columns import Json
from ops.superset import Reader
from ops.superset.memory import MemoryReader
from ops.superset.memory.changes import Changes


@dataclass
class Rehearsal:
    """What the steps so far have done, by environment. None of it leaves memory."""

    at: datetime | None = None
    """When the release is to run, if not at once."""

    changes: dict[str, Changes] = field(default_factory=dict)
    promoted_to: set[str] = field(default_factory=set)
    """Where assets have come from elsewhere, of which the mirror knows nothing."""

    memos: defaultdict[tuple[str, str], dict[str, Json | None]] = field(
        default_factory=lambda: defaultdict(dict)
    )


_current: ContextVar[Rehearsal | None] = ContextVar("rehearsal", default=None)


@contextmanager
def running(at: datetime | None) -> Iterator[Rehearsal]:
    token = _current.set(rehearsal := Rehearsal(at))
    try:
        yield rehearsal
    finally:
        _current.reset(token)


def is_running() -> bool:
    return _current.get() is not None


def moment() -> datetime:
    """Return the time at which what is being planned will be done."""
    rehearsal = _current.get()
    return rehearsal.at if rehearsal and rehearsal.at else now()


def outdates_mirror(environment: str) -> bool:
    rehearsal = _current.get()
    return rehearsal is not None and environment in rehearsal.promoted_to


def over(superset: Reader) -> Reader:
    """Return the reader, under a twin if a step has written there."""
    rehearsal = _current.get()
    if rehearsal is None or superset.name not in rehearsal.changes:
        return superset
    return MemoryReader(superset, rehearsal.changes[superset.name])


def memos(environment: str, kind: str) -> dict[str, Json | None]:
    rehearsal = _current.get()
    return rehearsal.memos[environment, kind] if rehearsal else {}
