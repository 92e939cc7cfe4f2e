"""Taking out of a result or a plan what its reader may not read.

A tool gives its whole answer, and a job stores that. Whatever hands it to somebody passes it
through here, with the role that they have at that moment. It goes by shape, so it also covers a
tool that has never heard of it: an object with a `kind`, a field's name as a key, a difference
with a `path` or a `field`, and `Restricted` words.
"""

from typing import Any, TypeVar, cast

from pydantic import BaseModel

from access.readers import (
    Restricted,
    Topic,
    may_read,
    reads_everything,
    topic_of_field,
    topic_of_kind,
)
from core.text import STORED_KEYS, Text, jsonable
from db.columns import Json
from db.models import Role
from ops.results.parts import DataRows, Definition, Download, Part, PlanOutline
from ops.results.privacy import without_data
from ops.results.result import Result

R = TypeVar("R", bound=Result)

SIDES = {"path": ("new", "old", "diff"), "field": ("source", "target")}
"""By the key under which a difference names its field, the keys that hold its values."""

OPEN_IN_A_PLAN = ("version", "environment", "objects", "affected", "links", "optional", "undoes")
"""The rest is prose, in which any plan can name a user or quote a clause."""


def redacted(result: R, role: Role, *, has_own_rows: bool = False) -> R:
    """Return the result as this role may read it. Doing it twice changes nothing.

    `has_own_rows` says that its rows are the reader's own, such as those of a file they attached.
    """
    keeps_rows = has_own_rows or may_read(role, Topic.ROWS)
    parts = result.parts if keeps_rows else without_data(result.parts)
    data = {key: value for part in parts for key, value in _of_part(part, role).items()}
    in_order = {key: data[key] for key in result.data if key in data}
    return result.model_copy(update={"summary": text(result.summary, role), "data": in_order})


def text(stored: Text | Json, role: Role) -> Text:
    return Text.load(value(stored, role))


def outline(plan: Json, role: Role) -> Json:
    """Return a plan's outline with the same keys, but empty where the role may not read."""
    if reads_everything(role):
        return cast(Json, value(plan, role))
    shown: Json = {
        key: value(held, role) if key in OPEN_IN_A_PLAN else [] if isinstance(held, list) else None
        for key, held in plan.items()
    }
    shown["title"] = title(plan["title"], plan["objects"], role).dump()
    if shown != plan:
        shown["notes"] = [Text("Operators and admins can read more of this plan.").dump()]
    return shown


def title(stored: Json, objects: list[Json], role: Role) -> Text:
    if is_title_open(objects, role):
        return text(stored, role)
    has_content = any(each["kind"] in ("chart", "dataset") for each in objects)
    return Text("A change of assets and access") if has_content else Text("A change of access")


def is_title_open(objects: list[Json], role: Role) -> bool:
    """Tell whether the role may read the title of a plan that changes these objects.

    A title names what the plan is about. Rules and new roles that come with assets are not that.
    """
    has_assets = any(topic_of_kind(each["kind"]) is Topic.ASSETS for each in objects)
    subjects = [each for each in objects if not (has_assets and _comes_with_assets(each))]
    return all(may_read(role, topic_of_kind(each["kind"])) for each in subjects)


def _comes_with_assets(changed: Json) -> bool:
    is_new_role = changed["kind"] == "role" and changed["action"] == "create"
    return is_new_role or topic_of_kind(changed["kind"]) is Topic.RULES


def fields(definition: Json, role: Role) -> Json:
    """Return the fields that the role may read. Deeper keys are people's names for things."""
    return {key: held for key, held in definition.items() if may_read(role, topic_of_field(key))}


def value(given: Any, role: Role) -> Any:
    """Return JSON data, which may hold Texts, as this role may read it."""
    return _walk(given, role, is_sifted=not reads_everything(role))


def _of_part(part: Part, role: Role) -> Json:
    match part:
        case DataRows():
            return part.data
        case Download():  # A file cannot be sifted, and exposures have their owners' addresses.
            return part.data if reads_everything(role) else {}
        case PlanOutline():
            return {"plan": outline(part.outline, role)}
        case Definition():
            return {key: fields(held, role) for key, held in part.data.items()}
        case _:
            return {key: value(held, role) for key, held in fields(part.data, role).items()}


def _walk(given: Any, role: Role, *, is_sifted: bool) -> Any:
    """Resolve each `Restricted`, and if `is_sifted` also take out closed objects and fields."""
    if isinstance(given, Text):
        stored = given.dump()
        shown = _walk(stored, role, is_sifted=is_sifted)
        return given if shown == stored else Text.load(shown) if _is_text(shown) else shown
    if is_sifted and isinstance(given, BaseModel | tuple):
        given = jsonable(given)
    if isinstance(given, list):
        items = _open_items(given, role) if is_sifted else given
        return [_walk(item, role, is_sifted=is_sifted) for item in items]
    if not isinstance(given, dict):
        return given
    if not _is_text(given):
        given = fields(given, role) if is_sifted else given
        return {key: _walk(held, role, is_sifted=is_sifted) for key, held in given.items()}
    values = given["values"]
    if given["$text"] == Restricted.TEMPLATE and values.get("topic") in list(Topic):
        key = "restricted" if may_read(role, Topic(values["topic"])) else "instead"
        return _walk(values[key], role, is_sifted=is_sifted)
    return given | {"values": {k: _walk(v, role, is_sifted=is_sifted) for k, v in values.items()}}


def _is_text(given: Any) -> bool:
    is_shaped = isinstance(given, dict) and given.keys() == STORED_KEYS
    return is_shaped and isinstance(given["values"], dict)


def _open_items(items: list[Any], role: Role) -> list[Any]:
    kept = []
    for item in (jsonable(each) if isinstance(each, BaseModel) else each for each in items):
        if not isinstance(item, dict):
            kept.append(item)
        elif may_read(role, topic_of_kind(item.get("kind"))):
            shown = _masked(item, role)
            # Several rules' differences are masked alike, and their number is none of its business.
            if shown is item or shown not in kept:
                kept.append(shown)
    return kept


def _masked(row: Json, role: Role) -> Json:
    """Return a difference in a closed field as only the fact of it, and any other row as it is."""

    def shown(path: Any) -> Any:
        return path if may_read(role, topic_of_field(path)) else path.partition(".")[0]

    for key, sides in SIDES.items():
        named = row.get(key)
        if isinstance(named, list) and named != (paths := list(map(shown, named))):
            return row | {key: [path for at, path in enumerate(paths) if path not in paths[:at]]}
        if isinstance(named, str) and not may_read(role, topic_of_field(named)):
            notice = Text("changed; an operator can see how").dump()
            return row | {key: shown(named), **dict.fromkeys(sides), sides[0]: notice}
    return row
