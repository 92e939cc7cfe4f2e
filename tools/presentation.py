"""How a tool's data reads to a person, on a page or in a terminal."""

import json
from dataclasses import dataclass, field
from typing import Any

from core.text import Text, tr
from db.columns import Json
from tools.labels import CODED_COLUMNS, CODES, LABELS

ACTION_NAMES = {action: CODES[action] for action in ("create", "change", "remove")}
ALREADY_SHOWN = ("blockers", "confirmation_id", "missing")


@dataclass
class Parts:
    facts: Json = field(default_factory=dict)
    tables: dict[str, list[Json]] = field(default_factory=dict)
    passages: dict[str, str] = field(default_factory=dict)
    """Text of several lines, such as SQL or a diff."""
    links: list[Json] = field(default_factory=list)
    plan: Json | None = None


def split(data: Json) -> Parts:
    """Sort localised data by its shape."""
    parts = Parts(links=data.get("links", []), plan=data.get("plan"))
    for name, value in data.items():
        if name in ("links", "plan", *ALREADY_SHOWN) or value in (None, "", [], {}):
            continue
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            parts.tables[name] = value
        elif isinstance(value, str) and (name == "sql" or "\n" in value):
            parts.passages[name] = value
        else:
            parts.facts[name] = value
    return parts


def label(name: str) -> str:
    return str(LABELS.get(name, name))


def cell(name: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if name in CODED_COLUMNS and isinstance(value, str):
        return str(CODES.get(value, value))
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return str(Text("{text}", text=value))
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    return str(value)
