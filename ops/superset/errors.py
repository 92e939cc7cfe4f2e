"""The ways in which a request to Superset fails.

SupersetError
├── Unreachable       no answer came, and nothing was changed
│   └── Degraded      nothing was sent, because the last three requests failed
├── OutcomeUnknown    a write was sent and no answer came: it may have been applied
├── SignInFailed      the account cannot be used
│   └── PasswordRefused   and it is not tried again until a person says so
├── Unsupported       this Superset lacks something that we rely on, and nothing was changed
├── UnexpectedReply   an answer came, but not one that the API gives: a redirect, a web page
└── Rejected          an HTTP error, with its status and Superset's own words
    └── Forbidden     the account lacks a permission
"""

from collections.abc import Sequence

from core.errors import Unavailable
from core.text import Text


class SupersetError(Unavailable):
    """Each message names the environment, the cause and the next step."""


class Unreachable(SupersetError):
    pass


class Degraded(Unreachable):
    code = "DEGRADED"


class OutcomeUnknown(SupersetError):
    """Read the target to learn what happened. Sending the write again may apply it twice."""


class SignInFailed(SupersetError):
    pass


class PasswordRefused(SignInFailed):
    pass


class Unsupported(SupersetError):
    pass


class UnexpectedReply(SupersetError):
    pass


class Rejected(SupersetError):
    def __init__(self, text: Text, *, status: int, detail: str, kinds: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.status = status
        self.detail = detail
        self.kinds = kinds
        """Each `error_type` that Superset gave. Unlike its words, they are never translated."""


class Forbidden(Rejected):
    pass


class Closed(Unavailable):
    """A feature flag or the account's role keeps us from a kind of record."""
