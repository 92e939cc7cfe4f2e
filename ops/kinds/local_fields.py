"""The fields of an asset that mean something only on its own server.

Superset's `external_url` is one too, but no answer and no export of Superset has it.
"""

from collections.abc import Callable, Mapping
from typing import Any

from db.columns import Json
from ops.kinds.datasets import PARTS
from ops.kinds.fields import objects, without

LOCK = "is_managed_externally"
FOLDERS = "folders"
"""Stored with names for the UUIDs of columns and metrics, which get new ones on coming back."""

SWITCHES = (LOCK, "is_sqllab_view")
LOCAL_FIELDS = (*SWITCHES, FOLDERS)

Members = Mapping[str, Any]
"""A dataset's columns and metrics as Superset shows them."""


def of(shown: Mapping[str, Any]) -> Json:
    """Return those that a list's row, or a dataset's details, tell."""
    found: Json = {key: bool(shown[key]) for key in SWITCHES if key in shown}
    if FOLDERS in shown:
        names = {m["uuid"]: [part, m[key]] for part, key in PARTS.items() for m in shown[part]}
        found[FOLDERS] = _replaced(shown[FOLDERS], "uuid", "member", names.get)
    return found


def within(folders: list[Json], content: Json) -> list[Json]:
    """Return the folders without the columns and metrics that this dataset lacks."""
    return _replaced(folders, "member", "member", lambda it: it[1] in content[it[0]] and it)


def for_update(folders: list[Json], members: Members) -> list[Json]:
    uuids = {(part, m[key]): m["uuid"] for part, key in PARTS.items() for m in members[part]}
    return _replaced(folders, "member", "uuid", lambda member: uuids.get(tuple(member)))


def _replaced(items: object, old: str, new: str, find: Callable[[Any], Any]) -> list[Json]:
    """Give each member its other key. One that has none is left out."""
    found = []
    for item in objects(items):
        if "children" in item:
            found.append(item | {"children": _replaced(item["children"], old, new, find)})
        elif key := find(item.get(old)):
            # Superset refuses a name on anything but a folder.
            found.append(without(item, old, "name") | {new: key})
    return found
