"""The one door to Superset. Only this package knows its endpoints, requests and releases.

The rest of Dashwarden asks a `Reader`. `rest/` has the one for a running Superset, and `memory/`
its twin over plain data. The `Writer` of each is in `writing/`, which planners may not import.
"""

from ops.superset.errors import (
    Closed,
    Forbidden,
    OutcomeUnknown,
    Rejected,
    SignInFailed,
    SupersetError,
    UnexpectedReply,
    Unreachable,
    Unsupported,
)
from ops.superset.http.client import Superset
from ops.superset.http.connection import Connection
from ops.superset.reader import Reader

__all__ = [
    "Closed",
    "Connection",
    "Forbidden",
    "OutcomeUnknown",
    "Reader",
    "Rejected",
    "SignInFailed",
    "Superset",
    "SupersetError",
    "UnexpectedReply",
    "Unreachable",
    "Unsupported",
]
