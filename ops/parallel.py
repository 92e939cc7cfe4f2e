"""Waiting for several Superset requests at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

WORKERS = 4
"""Enough to hide latency, and few enough to leave a production server to its users."""

T = TypeVar("T")
R = TypeVar("R")


def each(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results in order. The first failure is raised, and calls not yet begun are dropped."""
    with ThreadPoolExecutor(WORKERS, thread_name_prefix="superset") as pool:
        return list(pool.map(function, items))


def both(first: Callable[[], T], second: Callable[[], R]) -> tuple[T, R]:
    with ThreadPoolExecutor(1, thread_name_prefix="superset") as pool:
        later = pool.submit(second)
        return first(), later.result()
