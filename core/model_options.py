"""What may be added to a request to the model, whether the environment or a form gives it."""

import json
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, SecretStr

Api = Literal["auto", "chat", "responses"]

RESERVED_BODY_KEYS = frozenset({"input", "messages", "model", "stream", "tools"})
HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
HEADER_VALUE = re.compile(r"[!-~]+( +[!-~]+)*")


def _decoded(value: object) -> object:
    if not isinstance(value, str):
        return value
    try:
        return json.loads(value.strip() or "{}")
    except ValueError:
        raise ValueError("it must be a JSON object") from None


def _leaving_the_protocol_alone(body: dict[str, Any]) -> dict[str, Any]:
    if taken := sorted(RESERVED_BODY_KEYS & body.keys()):
        raise ValueError(f"{', '.join(taken)} cannot be set here")
    return body


def _sendable(headers: dict[str, SecretStr]) -> dict[str, SecretStr]:
    for name, value in headers.items():
        if not (HEADER_NAME.fullmatch(name) and HEADER_VALUE.fullmatch(value.get_secret_value())):
            raise ValueError("each header needs a plain name and a value in printable ASCII")
    return headers


ExtraBody = Annotated[
    dict[str, Any], BeforeValidator(_decoded), AfterValidator(_leaving_the_protocol_alone)
]
ExtraHeaders = Annotated[dict[str, SecretStr], BeforeValidator(_decoded), AfterValidator(_sendable)]
