"""How a tool's data reads to a person, on a page or in a terminal."""

import json
from collections import Counter, defaultdict
from typing import Any, TypeVar

from core.addresses import masked
from core.text import Text, formatted, tr
from db.columns import Json
from ops.kinds.fields import stated
from ops.plan import FieldChange
from ops.results import Code, Facts, ForPrograms, Headings, Part, Table
from tools.arguments import Multiline
from tools.audit_labels import EVENTS
from tools.catalogue import find_tool
from tools.labels import (
    CHANGE_COLUMNS,
    CODED_COLUMNS,
    CODES,
    LABELS,
    OPTION_COLUMNS,
    OPTIONS,
    QUANTITY_COLUMNS,
    SENTENCE_COLUMNS,
)

ACTION_NAMES = {action: CODES[action] for action in ("create", "change", "remove")}
ONLY_ON = {"added": "source", "removed": "target"}
EMPTY: tuple[object, ...] = (None, "", [], {})
NO_VALUE = "∅"

P = TypeVar("P", bound=Part)


def of_type(parts: list[Part], kind: type[P]) -> list[P]:
    """Those that hold something."""
    return [part for part in parts if isinstance(part, kind) and _filled(part.data)]


def merged(parts: list[Part], kind: type[Part]) -> Json:
    """All the facts, tables or code of a result by their keys, less the empty ones."""
    return {
        key: value for part in of_type(parts, kind) for key, value in _filled(part.data).items()
    }


def tables(parts: list[Part]) -> dict[str, list[Json]]:
    """Less their empty columns, and under the result's own headings."""
    headings = merged(parts, Headings).get("headings", {})
    return {
        name: [_headed(row, headings) for row in without_empty_columns(rows)]
        for name, rows in merged(parts, Table).items()
    }


def _headed(row: Json, headings: dict[str, str]) -> Json:
    """The space keeps a heading from being taken for one of our keys."""
    if (side := ONLY_ON.get(row.get("status", ""))) in headings:
        row = row | {"status": tr("only on {name}", name=headings[side or ""])}
    return {f"{headings[key]} " if key in headings else key: value for key, value in row.items()}


def folded(objects: list[Json]) -> list[Json]:
    """Return a plan's objects with the variants of each as one entry, and then its exceptions."""
    groups: dict[object, list[Json]] = defaultdict(list)
    for at, each in enumerate(objects):
        groups[(each["action"], each["kind"], each["like"]) if each.get("like") else at].append(
            each
        )
    entries = []
    for group in groups.values():
        # New ones differ in their names and places, which the list of variants has told.
        marks = [repr(each["fields"] if each["action"] == "change" else []) for each in group]
        [(usual, count)] = Counter(marks).most_common(1)
        alike = [
            each for each, mark in zip(group, marks, strict=True) if mark == usual and count > 1
        ]
        if alike:
            name = tr("{name}, in {count:# variant|# variants}", name=alike[0]["like"], count=count)
            fields = [
                field for field in alike[0]["fields"] if all(field in o["fields"] for o in alike)
            ]
            entries.append(alike[0] | {"name": name, "fields": fields})
        entries += [each for each in group if each not in alike]
    return entries


def steps(plan: Json) -> list[Json]:
    """Return the rows of a release's table of steps."""
    return [
        {"step": f"{row['number']}. {row['title']}"} | stated(row, {"status": None})
        for row in plan.get("steps", [])
    ]


def edits(plan: Json) -> list[Json]:
    """Return the rows of a plan's table of the target's edits."""
    shown = ("name", "path", "target", "source", "use", "target_by", "target_at", "base")
    return without_empty_columns(
        [{key: row[key] for key in shown} for row in plan.get("edits", [])]
    )


def options_to_unblock(parts: list[Part]) -> list[str]:
    """Return the arguments that lift a plan's blockers, for somebody who has no form to ask."""
    choices = [
        {way["argument"]: [way["value"]] if way["argument"] == "fields" else way["value"]}
        for way in merged(parts, ForPrograms).get("ways_out", [])
    ]
    return [
        tr("Or add to --args: {choice}", choice=json.dumps(choice, ensure_ascii=False))
        for choice in choices
    ]


def of_arguments(tool: str, arguments: Json) -> list[Part]:
    fields = found.fields if (found := find_tool(tool)) else {}
    return [
        (Code if name in fields and fields[name].marker(Multiline) else Facts)(**{name: value})
        for name, value in arguments.items()
    ]


def without_empty_columns(rows: list[Json]) -> list[Json]:
    """The first column stays, since it names the row and carries its link."""
    used = {name for row in rows for name, value in row.items() if value not in EMPTY}
    used.update(list(rows[0])[:1] if rows else [])
    return [{name: value for name, value in row.items() if name in used} for row in rows]


def label(name: str) -> str:
    return str(LABELS.get(name, name))


def option(value: str) -> str:
    """Return the words for one of the values that an argument can have."""
    return str(OPTIONS.get(value, value))


def cell(name: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if name in CODED_COLUMNS and isinstance(value, str):
        return str(CODES.get(value, value))
    if name in OPTION_COLUMNS and isinstance(value, str):
        return option(value)
    if name in QUANTITY_COLUMNS and isinstance(value, int | float):
        return formatted(value)
    if name == "event" and isinstance(value, str):
        return str(EVENTS.get(value, value))
    if name == "fix" and isinstance(value, dict) and (tool := find_tool(str(value.get("tool")))):
        return str(tool.title)
    if is_changes(name, value):
        return "\n".join(map(field_change, value))
    if name in SENTENCE_COLUMNS and isinstance(value, list):
        return " · ".join(map(str, value))
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return masked(str(Text("{text}", text=value)))
    if isinstance(value, dict | list):
        return masked(json.dumps(value, ensure_ascii=False))
    return str(value)


def field_change(field: Json) -> str:
    if field["diff"]:
        return f"{field['path']}:\n{field['diff']}"
    old, new = (cell(side, field[side]) or NO_VALUE for side in ("old", "new"))
    return f"{field['path']}: {old} → {new}"


def is_changes(name: str, value: Any) -> bool:
    """Tell whether a cell lists the fields that an edit changed."""
    return name in CHANGE_COLUMNS and isinstance(value, list) and all(map(is_field_change, value))


def is_field_change(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == FieldChange.model_fields.keys()


def _filled(data: Json) -> Json:
    return {key: value for key, value in data.items() if value not in EMPTY}
