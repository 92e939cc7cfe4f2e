"""What a server can turn out to need. It says so by refusing a request, in words of its own."""

import re
from collections.abc import Collection
from enum import Enum

from db.columns import Json

MOST_OUTPUT_TOKENS = 8192
CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class Quirk(Enum):
    RESPONSES = r"/responses\b|responses api"
    REASONING_BACK = r"missing\W+reasoning_content|reasoning_content.*(passed back|missing)"
    NO_ENCRYPTED_REASONING = r"encrypted.content is not supported|include.*encrypted_content"
    NEWER_CAP = r"use\W+max_completion_tokens"
    NO_CAP = r"max_(completion_|output_|new_)?tokens|in the completion"
    NO_FORMAT = r"response_format|json_schema|text\.format|structured output"


def named_by(refusal: str, known: Collection[Quirk]) -> Quirk | None:
    """Return the first that is news."""
    return next((q for q in Quirk if q not in known and re.search(q.value, refusal, re.I)), None)


def fitted(body: Json, quirks: Collection[Quirk]) -> Json:
    """Return it with a cap on the output, unless it has its own, and in a form that is taken."""
    if Quirk.NO_CAP not in quirks and body.keys().isdisjoint(CAPS):
        body = body | {CAPS[Quirk.NEWER_CAP in quirks]: MOST_OUTPUT_TOKENS}
    return body | ({"response_format": None} if Quirk.NO_FORMAT in quirks else {})
