"""What can go wrong with a model, in words that say what to do about it."""

import re

from core.errors import Unavailable
from core.settings import settings
from core.text import Text

OVERFLOW = re.compile(
    r"context.?(length|size|window)|maximum context|too many tokens|prompt is too long"
    r"|tokens exceed",
    re.IGNORECASE,
)


class ModelError(Unavailable):
    code = "MODEL_ERROR"


class ModelUnreachable(ModelError):
    code = "MODEL_UNREACHABLE"

    def __init__(self) -> None:
        super().__init__(
            Text("The model's server cannot be reached. Check that it runs, and LLM_BASE_URL.")
        )


class ModelTimeout(ModelError):
    code = "MODEL_TIMEOUT"

    def __init__(self) -> None:
        super().__init__(
            Text("The model did not answer in time. Retry, or raise LLM_TIMEOUT_SECONDS.")
        )


class ModelUnauthorised(ModelError):
    code = "MODEL_UNAUTHORIZED"


class ModelRateLimited(ModelError):
    code = "MODEL_RATE_LIMITED"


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


def refusal(status: int | None, detail: str) -> ModelError:
    """The error for an answer that was not a reply."""
    if status in (401, 403):
        return ModelUnauthorised(
            Text(
                "The model's server refused the key (HTTP {status}). Check LLM_API_KEY.",
                status=status,
            )
        )
    if status == 429:
        return ModelRateLimited(
            Text("The model's server is limiting requests (HTTP 429). Wait a moment and retry.")
        )
    if status == 413 or OVERFLOW.search(detail):
        return ContextOverflow(
            Text(
                "The conversation is too long for this model. Lower the memory budget in its "
                "settings and retry, or start a new conversation."
            )
        )
    if key := settings().llm_api_key:
        detail = detail.replace(key.get_secret_value(), "***")
    if status is not None and status < 500:
        return ModelError(
            Text(
                "The model's server refused the request (HTTP {status}): {detail}. Check LLM_MODEL "
                "and LLM_BASE_URL. If the model cannot call tools, use dual agent mode.",
                status=status,
                detail=detail[:300].rstrip("."),
            )
        )
    return ModelError(
        Text(
            "The model's server failed: {detail}. Retry in a moment.",
            detail=detail[:300].rstrip("."),
        )
    )
