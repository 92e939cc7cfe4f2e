"""Waiting for several Superset requests at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from core import identity

WORKERS = 4
"""Enough to hide latency, and few enough to leave a production server to its users."""

T = TypeVar("T")
R = TypeVar("R")


def pool(workers: int = WORKERS) -> ThreadPoolExecutor:
    """Its threads act for the same user as the caller."""
    return ThreadPoolExecutor(workers, "superset", identity.user.set, (identity.user.get(),))


def each(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results in order. The first failure is raised, and calls not yet begun are dropped."""
    with pool() as threads:
        return list(threads.map(function, items))


def both(first: Callable[[], T], second: Callable[[], R]) -> tuple[T, R]:
    with pool(1) as threads:
        later = threads.submit(second)
        return first(), later.result()
