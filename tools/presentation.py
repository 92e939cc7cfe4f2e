"""How a tool's data reads to a person, on a page or in a terminal."""

import json
from dataclasses import dataclass, field
from typing import Any

from core.text import Text, tr
from db.columns import Json
from tools.labels import CODED_COLUMNS, CODES, LABELS

ACTION_NAMES = {action: CODES[action] for action in ("create", "change", "remove")}
ALREADY_SHOWN = ("blockers", "confirmation_id", "missing")
SENTENCES = ("findings", "problems", "warnings")
EMPTY: tuple[object, ...] = (None, "", [], {})
OWN_PARTS = ("graph", "links", "notes", "plan", "tally")


@dataclass
class Grid:
    """Rows from a database. Its column names are the user's, and mean nothing to us."""

    columns: list[str]
    rows: list[list[Any]]

    def texts(self, most: int) -> list[list[str]]:
        return [["NULL" if v is None else str(v) for v in row] for row in self.rows[:most]]


@dataclass
class Parts:
    facts: Json = field(default_factory=dict)
    tables: dict[str, list[Json]] = field(default_factory=dict)
    passages: dict[str, str] = field(default_factory=dict)
    """Text of several lines, such as SQL or a diff."""
    links: list[Json] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    plan: Json | None = None
    grid: Grid | None = None
    tally: dict[str, int] = field(default_factory=dict)
    """How many rows have each status."""
    graph: Json | None = None
    """`edges` join numbers: 0 is the `root`, and the rows of the named `tables` count from 1."""


def split(data: Json) -> Parts:
    """Sort localised data by its shape."""
    parts = Parts(**{name: data[name] for name in OWN_PARTS if data.get(name)})
    taken = {*OWN_PARTS, *ALREADY_SHOWN}
    if {"columns", "rows"} <= data.keys():
        parts.grid = Grid(data["columns"], data["rows"])
        taken |= {"columns", "rows", "truncated"}
    for name, value in data.items():
        if name in taken or value in EMPTY:
            continue
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            parts.tables[name] = without_empty_columns(value)
        elif isinstance(value, str) and (name == "sql" or "\n" in value):
            parts.passages[name] = value
        else:
            parts.facts[name] = value
    return parts


def without_empty_columns(rows: list[Json]) -> list[Json]:
    """The first column stays, since it names the row and carries its link."""
    used = {name for row in rows for name, value in row.items() if value not in EMPTY}
    used.update(list(rows[0])[:1] if rows else [])
    return [{name: value for name, value in row.items() if name in used} for row in rows]


def label(name: str) -> str:
    return str(LABELS.get(name, name))


def cell(name: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if name in CODED_COLUMNS and isinstance(value, str):
        return str(CODES.get(value, value))
    if name in SENTENCES and isinstance(value, list):
        return " · ".join(map(str, value))
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return str(Text("{text}", text=value))
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    return str(value)
