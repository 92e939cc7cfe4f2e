"""Locks that hold across processes and come free when their holder dies."""

import logging
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Self

from sqlalchemy import Executable, delete, select, update
from sqlalchemy.orm import Session

from core import runtime
from core.clock import now
from core.errors import Unavailable
from core.text import Text
from db.columns import new_uuid
from db.models import LeaseRecord
from db.session import exclusive, transaction

TERM = timedelta(seconds=30)
RENEW_SECONDS = 5

log = logging.getLogger(__name__)


class LeaseLost(Unavailable):
    """Its holder was paused or cut off for longer than a term, and somebody else took it."""


class Lease:
    """Held, and renewed in the background, until its `with` block ends."""

    def __init__(self, name: str, holder: str) -> None:
        self._name = name
        self._this = (LeaseRecord.name == name) & (LeaseRecord.holder == holder)
        self._released = threading.Event()

    def __enter__(self) -> Self:
        runtime.spawn("lease", self._keep)
        return self

    def __exit__(self, *_error: object) -> None:
        """If the database is away, the lease runs out by itself."""
        self._released.set()
        self._try(delete(LeaseRecord).where(self._this))

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Hold it, as one that `confirm` checks in this thread."""
        with self:
            token = _guards.set((*_guards.get(), self))
            try:
                yield
            finally:
                _guards.reset(token)

    def renew(self, session: Session) -> None:
        exclusive(session.connection(), self._name)
        renewal = update(LeaseRecord).where(self._this).values(expires_at=now() + TERM)
        if session.scalar(renewal.returning(LeaseRecord.name)) is None:
            raise LeaseLost(Text("Another process has taken this work over."))

    def _keep(self) -> None:
        while not self._released.wait(RENEW_SECONDS):
            self._try(update(LeaseRecord).where(self._this).values(expires_at=now() + TERM))

    def _try(self, statement: Executable) -> None:
        try:
            with transaction() as session:
                session.execute(statement)
        except Unavailable as error:
            log.warning("A lease could not be written: %s", error)


_guards: ContextVar[tuple[Lease, ...]] = ContextVar("guards", default=())


def confirm(session: Session) -> None:
    """Let this transaction commit only while the leases that guard this thread are still ours."""
    for lease in _guards.get():
        lease.renew(session)


def acquire(name: str, *, wait_seconds: float = 0) -> Lease | None:
    """The lease, or None if somebody else still has it after the wait."""
    deadline = time.monotonic() + wait_seconds
    while (lease := _take(name)) is None and time.monotonic() < deadline:
        time.sleep(0.1)
    return lease


def is_held(name: str) -> bool:
    with transaction() as session:
        return is_live(session.get(LeaseRecord, name))


def is_any_held(prefix: str) -> bool:
    query = select(LeaseRecord).where(LeaseRecord.name.startswith(prefix))
    with transaction() as session:
        return any(map(is_live, session.scalars(query)))


def _take(name: str) -> Lease | None:
    holder = new_uuid()
    with transaction() as session:
        exclusive(session.connection(), name)
        record = session.get(LeaseRecord, name)
        if is_live(record):
            return None
        record = record or LeaseRecord(name=name)
        record.holder, record.expires_at = holder, now() + TERM
        record.machine, record.pid = _machine(), os.getpid()
        session.add(record)
    return Lease(name, holder)


def is_live(record: LeaseRecord | None) -> bool:
    if record is None or record.expires_at < now():
        return False
    if record.machine != _machine():
        return True
    # On this machine a dead holder shows at once, so nobody has to sit out its term.
    try:
        os.kill(record.pid, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


@cache
def _machine() -> str:
    """Where a process id means the same process. Containers can share a host name but not ids."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()}/{namespace.stat().st_ino if namespace.exists() else ''}"
