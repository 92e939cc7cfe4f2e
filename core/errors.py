"""Failures that a person can act on. Each message names the cause and the next step.

DashwardenError
├── InvalidInput      what was typed or configured cannot be used
│   ├── NotFound
│   └── Ambiguous
├── Refused           the caller may not do this, or not now
│   └── StalePlan
└── Unavailable       an outside system failed: Superset, git, the model, the database
"""

from collections.abc import Mapping
from typing import ClassVar

from core.text import Text


class DashwardenError(Exception):
    """Edges show these to the user as they are; any other exception is a bug."""

    code: ClassVar[str] = "FAILED"

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class InvalidInput(DashwardenError):
    code = "INVALID_INPUT"


class NotFound(InvalidInput):
    code = "NOT_FOUND"

    def __init__(self, text: Text, similar: Mapping[str, list[str]] | None = None) -> None:
        super().__init__(text)
        self.similar = similar or {}
        """For each unknown name, the known ones that it resembles."""


class Ambiguous(InvalidInput):
    code = "AMBIGUOUS"


class Refused(DashwardenError):
    code = "REFUSED"


class StalePlan(Refused):
    """The target moved between planning and applying."""

    code = "STALE_PLAN"


class Unavailable(DashwardenError):
    code = "UNAVAILABLE"
