"""Waiting for several Superset requests at once."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from core import runtime

WORKERS = 4
"""Enough to hide latency, and few enough to leave a production server to its users."""

T = TypeVar("T")
R = TypeVar("R")


def each(function: Callable[[T], R], items: Iterable[T], *, workers: int = WORKERS) -> list[R]:
    """The results in order. The first failure is raised, and calls not yet begun are dropped."""
    with runtime.pool(workers) as threads:
        return list(threads.map(function, items))


def both(first: Callable[[], T], second: Callable[[], R]) -> tuple[T, R]:
    with runtime.pool(1) as threads:
        later = threads.submit(second)
        return first(), later.result()
