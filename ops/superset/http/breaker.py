"""Spares everybody the wait for a Superset that keeps failing."""

import math
import threading
from time import monotonic

from core.text import Text
from ops.superset.errors import Degraded

MOST_FAILURES = 3
REST_SECONDS = 10
TRIAL_SECONDS = 1
"""After a rest, requests are let through for this long, since a read sends several at once."""


class Breaker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._lock = threading.Lock()
        self._failures = 0
        self._failed_at = self._trial_at = -math.inf
        self._cause: Text | None = None

    @property
    def is_open(self) -> bool:
        return self._failures >= MOST_FAILURES

    def admit(self) -> float:
        """Let a request through or raise, and return the time for `note_failure`."""
        with self._lock:
            at = monotonic()
            if not self.is_open or at < self._trial_at + TRIAL_SECONDS:
                return at
            if at < max(self._failed_at, self._trial_at) + REST_SECONDS:
                raise Degraded(
                    Text(
                        "{name} is degraded after repeated failures, and is tried again every "
                        "{seconds:# second|# seconds}. {cause}",
                        name=self._name,
                        seconds=REST_SECONDS,
                        cause=self._cause,
                    )
                )
            self._trial_at = at
            return at

    def note_failure(self, cause: Text, admitted_at: float) -> None:
        """Count a failure. Requests that were under way together count as one."""
        with self._lock:
            self._failures += admitted_at >= self._failed_at
            self._cause, self._failed_at, self._trial_at = cause, monotonic(), -math.inf

    def reset(self) -> None:
        with self._lock:
            self._failures = 0
