"""Values that are slow to get, for callers that cannot wait: a page, or a message on its way."""

import math
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import monotonic
from typing import Generic, TypeVar

from core import runtime

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@dataclass
class Entry(Generic[V]):
    load: Future[V]
    """The latest, which may still be under way."""
    earlier: V | None
    started_at: float = field(default_factory=monotonic)

    @property
    def is_loaded(self) -> bool:
        return self.load.done() and self.load.exception() is None

    @property
    def value(self) -> V | None:
        """From the last load that succeeded, if any has."""
        return self.load.result() if self.is_loaded else self.earlier


class BackgroundCache(Generic[K, V]):
    """Subclass it for each use, and get the instance from `runtime.shared`."""

    def __init__(self) -> None:
        self._entries: dict[K, Entry[V]] = {}
        self._lock = threading.Lock()

    def get(self, key: K, load: Callable[[], V], *, max_age: float = math.inf) -> Entry[V]:
        """Returns at once. It starts `load` if none has run, or the last is over and too old."""
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or (entry.load.done() and monotonic() - entry.started_at >= max_age):
                started = runtime.spawn(type(self).__name__, load)
                entry = self._entries[key] = Entry(started, entry.value if entry else None)
            return entry

    def peek(self, key: K) -> V | None:
        entry = self._entries.get(key)
        return entry.value if entry else None

    def forget(self, key: K) -> None:
        with self._lock:
            self._entries.pop(key, None)
