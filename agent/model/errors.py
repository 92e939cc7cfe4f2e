"""What can go wrong with a model, in words that say what to do about it."""

import json
import re
from contextlib import suppress
from typing import NamedTuple, Self

from core.errors import Unavailable
from core.text import Text

OVERFLOW = re.compile(
    r"context.?(length|size|window)|maximum context|too many tokens|prompt is too long"
    r"|tokens exceed|token count.*exceeds",
    re.IGNORECASE,
)
BAD_KEY = re.compile(
    r"api.?key (is )?(not valid|invalid|expired)|(invalid|pass a valid).api.?key", re.I
)
NO_QUOTA = re.compile(
    r"insufficient.(quota|balance|credits)|exceeded your current quota|credit balance", re.I
)
PASSING = re.compile(r"per.?minute", re.IGNORECASE)
"""Gemini words a limit for each minute like a spent quota. Only its `details` tell them apart."""
LONGEST_DETAIL = 300


class ModelError(Unavailable):
    code = "MODEL_ERROR"


class ModelUnreachable(ModelError):
    code = "MODEL_UNREACHABLE"

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The model's server cannot be reached. Check that it runs, and its address in "
                "Settings → Model or LLM_BASE_URL."
            )
        )


class ConnectionLost(ModelError):
    code = ModelUnreachable.code

    def __init__(self) -> None:
        super().__init__(
            Text("The connection to the model's server broke in the middle of its reply. Retry.")
        )


class ReplyUnfinished(ModelError):
    def __init__(self) -> None:
        super().__init__(Text("The model's server ended the reply before it was finished. Retry."))


class ModelTimeout(ModelError):
    code = "MODEL_TIMEOUT"

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The model did not answer in time. Retry, or raise its timeout in Settings → Model "
                "or LLM_TIMEOUT_SECONDS."
            )
        )


class ModelUnauthorised(ModelError):
    code = "MODEL_UNAUTHORIZED"


class ModelRateLimited(ModelError):
    code = "MODEL_RATE_LIMITED"


class ModelForbidden(ModelError):
    code = "MODEL_FORBIDDEN"


class QuotaSpent(ModelError):
    code = "MODEL_QUOTA_SPENT"


class RequestRefused(ModelError):
    """The server works, and does not take this request."""


class ContextOverflow(ModelError):
    code = "CONTEXT_OVERFLOW"


class MalformedCall(ModelError):
    code = "MALFORMED_TOOL_CALL"

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The model twice gave arguments that could not be read, so nothing was run. "
                "Please clarify what you want, naming the dashboard and the environment."
            )
        )


class Refusal(NamedTuple):
    """An answer that was not a reply."""

    status: int | None
    """None if it came within the stream."""
    detail: str
    """The provider's own words, less our secrets."""
    body: str
    """All of it, with codes that the words may lack. It is never shown."""

    @classmethod
    def of(cls, status: int | None, body: object, secrets: list[str]) -> Self:
        detail = _words(body)
        for secret in secrets:
            detail = detail.replace(secret, "***")
        if status is None and isinstance(body, dict) and isinstance(body.get("code"), int):
            status = body["code"]
        return cls(status, " ".join(detail.split())[:LONGEST_DETAIL].rstrip("."), str(body))

    def explained(self) -> ModelError:
        status, detail, body = self
        if status == 401 or BAD_KEY.search(body):
            return ModelUnauthorised(
                Text(
                    "The model's server refused the key (HTTP {status}). Check LLM_API_KEY, or "
                    "the key in Settings → Model.",
                    status=status or 401,
                )
            )
        if status == 402 or (NO_QUOTA.search(body) and not PASSING.search(body)):
            return QuotaSpent(
                Text(
                    "The quota or credit at the model's provider is used up: {detail}. An admin "
                    "must check the plan and billing there.",
                    detail=detail,
                )
            )
        if status == 403:
            return ModelForbidden(
                Text(
                    "The model's server forbids this (HTTP 403): {detail}. Check that the account "
                    "may use this model.",
                    detail=detail,
                )
            )
        if status == 429:
            return ModelRateLimited(
                Text(
                    "The model's server is limiting requests (HTTP 429): {detail}. Wait a moment "
                    "and retry.",
                    detail=detail,
                )
            )
        if status == 413 or OVERFLOW.search(detail):
            return ContextOverflow(
                Text(
                    "The conversation is too long for this model. Lower the memory budget in its "
                    "settings and retry, or start a new conversation."
                )
            )
        if status is not None and status < 500:
            return RequestRefused(
                Text(
                    "The model's server refused the request (HTTP {status}): {detail}. An admin "
                    "can test the model in Settings → Model. If it cannot call tools, use dual "
                    "agent mode.",
                    status=status,
                    detail=detail,
                )
            )
        return ModelError(
            Text("The model's server failed: {detail}. Retry in a moment.", detail=detail)
        )


def _words(body: object) -> str:
    """Gemini wraps its error in a list, and gateways wrap theirs around another's, as text."""
    if isinstance(body, str) and body.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return _words(json.loads(body))
    if isinstance(body, list) and body:
        return _words(body[0])
    if isinstance(body, dict):
        upstream = body["metadata"].get("raw") if isinstance(body.get("metadata"), dict) else None
        if inner := upstream or body.get("message") or body.get("error") or body.get("detail"):
            return _words(inner)
    return str(body)
