"""Reading a tool's arguments from JSON text."""

import json
from typing import Any, NoReturn


def strict_object(text: str) -> dict[str, Any] | None:
    """The JSON object, or None. LangChain would complete a cut-off one, and so invent arguments."""
    try:
        value = json.loads(text, parse_constant=_reject)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _reject(constant: str) -> NoReturn:
    raise ValueError(constant)
