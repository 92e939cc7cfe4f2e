"""Long work, a few requests at a time, that can be watched and cancelled."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from core import parallel, runtime

Progress = Callable[[int, int], None]
"""Takes the steps done and their total. It cancels the work by raising."""

T = TypeVar("T")
R = TypeVar("R")


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody follows."""


def batches(items: Sequence[T], size: int, progress: Progress = unwatched) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), size):
        progress(start, len(items))
        yield items[start : start + size]
    progress(len(items), len(items))


def shares(progress: Progress, count: int) -> list[Progress]:
    """For pieces of work that run side by side, and are shown as one."""
    counts = [(0, 0)] * count

    def report(piece: int, done: int, total: int) -> None:
        counts[piece] = done, total
        progress(sum(done for done, _ in counts), sum(total for _, total in counts))

    return [partial(report, piece) for piece in range(count)]


def take(step: Callable[[T], R], items: Sequence[T], progress: Progress) -> list[R]:
    """The results in order. `progress` is called on the caller's thread."""
    progress(0, len(items))
    results = []
    pool = runtime.pool(parallel.WORKERS)
    try:
        for result in pool.map(step, items):
            results.append(result)
            progress(len(results), len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
