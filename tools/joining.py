"""Making one call of two, so that one plan holds both and a person decides once.

It happens before the gate, which sees an ordinary call.
"""

from dataclasses import dataclass
from typing import Any

from db.columns import Json
from ops.kinds.fields import without
from tools.arguments import Marker
from tools.catalogue import find_tool
from tools.policy import permitted_tools
from tools.previews import PREVIEW
from tools.spec import Context, Risk, Tool

RELEASE = "apply_release"


@dataclass(frozen=True)
class Further(Marker):
    """It lists further requests for the same plan, each with these of the tool's arguments."""

    arguments: tuple[str, ...]


def joined(tool: Tool, first: Json, second: Json) -> Json | None:
    """The arguments of one call that does just what the two would, if there is such a call."""
    if tool.risk is not Risk.CHANGE:
        return None
    first, second = _stated(first), _stated(second)
    differing = {name for name in first | second if first.get(name) != second.get(name)}
    if not differing:
        return first
    for name, argument in tool.fields.items():
        own, other = first.get(name, []), second.get(name, [])
        if differing == {name} and argument.names and _are_names(own) and _are_names(other):
            return first | {name: list(dict.fromkeys([*own, *other]))}
    for name, further in _further(tool):
        own = first.get(name, [])
        if differing <= {name, *further} and isinstance(own, list) and name not in second:
            return first | {name: [*own, {key: second[key] for key in further if key in second}]}
    return None


def covers(tool: Tool, whole: Json, part: Json) -> bool:
    """Whether a call with `whole` has asked for all that one with `part` would."""
    whole, part = _stated(whole), _stated(part)
    requests = [whole]
    for name, further in _further(tool):
        listed = [each for each in whole.get(name, []) if isinstance(each, dict)]
        requests += [
            without(whole, name),
            *(without(whole, name, *further) | each for each in listed),
        ]
    return any(joined(tool, request, part) == request for request in requests)


def as_steps(name: str, arguments: Json) -> list[Json]:
    """Return a call as the steps of a release, or none if it has to stand alone."""
    tool, stated = find_tool(name), _stated(arguments)
    if tool is None or tool.risk is not Risk.CHANGE or stated.get(PREVIEW) or name == "undo_change":
        return []
    if name != RELEASE:
        return [{"tool": name, "args": stated}]
    is_plain = stated.keys() == {"steps"} and isinstance(stated["steps"], list)
    return list(stated["steps"]) if is_plain else []


def may_release(context: Context) -> bool:
    return any(tool.name == RELEASE for tool in permitted_tools(context))


def _further(tool: Tool) -> list[tuple[str, tuple[str, ...]]]:
    return [
        (name, m.arguments) for name, each in tool.fields.items() if (m := each.marker(Further))
    ]


def _stated(arguments: Json) -> Json:
    return {k: v for k, v in arguments.items() if v is not None and (v or k != PREVIEW)}


def _are_names(value: Any) -> bool:
    """No list, or an empty one, may well mean all, as "*" does."""
    is_list = isinstance(value, list) and bool(value)
    return is_list and all(isinstance(each, str | int) and each != "*" for each in value)
