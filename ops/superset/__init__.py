"""A client for Superset's REST API, for versions 4.1 to 6.1."""

from ops.superset.client import Superset
from ops.superset.connection import Connection
from ops.superset.errors import (
    Forbidden,
    OutcomeUnknown,
    Rejected,
    SignInFailed,
    SupersetError,
    UnexpectedReply,
    Unreachable,
    Unsupported,
)

__all__ = [
    "Connection",
    "Forbidden",
    "OutcomeUnknown",
    "Rejected",
    "SignInFailed",
    "Superset",
    "SupersetError",
    "UnexpectedReply",
    "Unreachable",
    "Unsupported",
]
