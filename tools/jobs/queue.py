"""The way to a server's job engine, for code that must not wait seconds for DBOS to be imported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from core import runtime
from db import leases

SERVER_LEASE = "server:"
"""Starts the name of the lease that each server holds for as long as it lives."""


@dataclass(frozen=True)
class Queue:
    start: Callable[[str], None]
    cancel: Callable[[str], None]


class _Served:
    queue: Queue | None = None


def current() -> Queue | None:
    """None outside a server."""
    return runtime.shared(_Served).queue


@contextmanager
def serving(queue: Queue) -> Iterator[None]:
    served = runtime.shared(_Served)
    served.queue = queue
    try:
        yield
    finally:
        served.queue = None


def is_any_server_up() -> bool:
    return leases.is_any_held(SERVER_LEASE)
