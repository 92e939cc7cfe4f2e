"""Spares everybody the wait for a Superset that keeps failing."""

import threading
from time import monotonic

from core.text import Text
from ops.superset.errors import Degraded

MOST_FAILURES = 3
REST_SECONDS = 10
"""After this long one request is let through, and its success ends the degradation."""


class Breaker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lock = threading.Lock()
        self._failures = 0
        self._next_trial_at = 0.0
        self._cause: Text | None = None

    @property
    def is_open(self) -> bool:
        return self._failures >= MOST_FAILURES

    def admit(self) -> None:
        with self._lock:
            if not self.is_open:
                return
            if monotonic() < self._next_trial_at:
                raise Degraded(
                    Text(
                        "{name} is degraded after repeated failures, and is tried again every "
                        "{seconds} s. {cause}",
                        name=self._name,
                        seconds=REST_SECONDS,
                        cause=self._cause,
                    )
                )
            self._next_trial_at = monotonic() + REST_SECONDS

    def note_failure(self, cause: Text) -> None:
        with self._lock:
            self._failures += 1
            self._cause, self._next_trial_at = cause, monotonic() + REST_SECONDS

    def reset(self) -> None:
        with self._lock:
            self._failures = 0
