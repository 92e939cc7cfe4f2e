"""Sealing the secrets among a call's arguments, before anything stores or shows them."""

from typing import Any

from core import addresses
from db.columns import Json
from tools.arguments import Secret
from tools.catalogue import find_tool


def sealed(name: str, arguments: Json) -> Json:
    """Return the arguments of a call to this tool, also those of its steps if it is a release."""
    tool = find_tool(name)
    secret = [key for key, each in tool.fields.items() if each.marker(Secret)] if tool else []
    found = arguments | {key: _sealed(arguments[key]) for key in secret if key in arguments}
    if isinstance(steps := arguments.get("steps"), list):
        found["steps"] = list(map(_of_step, steps))
    return found


def _of_step(step: Any) -> Any:
    if not (isinstance(step, dict) and isinstance(step.get("args"), dict)):
        return step
    return step | {"args": sealed(str(step.get("tool")), step["args"])}


def _sealed(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_sealed, value))
    return addresses.sealed(str(value)) if value else value
