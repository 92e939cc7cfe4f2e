"""An outcome as single values and tables, so that any long part of it can be paged and queried."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from core.errors import DashwardenError
from core.text import localised
from db.columns import Json
from ops.changes import ledger
from ops.results import DataRows, Graph, Offers, Page, Part, PlanOutline, Plot, Table
from tools.calls import Outcome, Status
from tools.presentation import EMPTY, folded, is_field_change

LONGEST_FACT = 1500
"""In bytes. A longer list, object or text becomes a table of its items, fields or lines."""

WORST_FIRST = (
    ("broken", "fail", "failed", "failing", "missing", "stuck", "unreachable"),
    ("at_risk", "overdue", "unchecked", "warn", "warning"),
    ("empty", "slow"),
)
SEVERITY = {status: rank for rank, statuses in enumerate(WORST_FIRST) for status in statuses}
ACTIONS = ("remove", "change", "create")
OF_A_PLAN = ("affected", "blockers", "warnings", "notes", "people", "by_hand", "edits", "steps")


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    rows: list[list[Any]]
    is_data: bool = False
    """They come from a database behind Superset."""

    @classmethod
    def of(cls, objects: list[Json], *, is_data: bool = False) -> "Rows":
        columns = list(dict.fromkeys(name for each in objects for name in each))
        ordered = sorted(
            objects, key=lambda o: SEVERITY.get(str(o.get("status")), len(WORST_FIRST))
        )
        return cls(columns, [[_cell(o.get(name)) for name in columns] for o in ordered], is_data)

    def without(self, column: str) -> "Rows":
        """Data rows stay whole, whatever their columns are called."""
        kept = [at for at, name in enumerate(self.columns) if name != column or self.is_data]
        rows = [[row[at] for at in kept] for row in self.rows]
        return Rows([self.columns[at] for at in kept], rows, self.is_data)


@dataclass
class Contents:
    facts: Json = field(default_factory=dict)
    tables: dict[str, Rows] = field(default_factory=dict)
    page: Json | None = None
    """Where its table belongs, if it is a page of another result."""

    @classmethod
    def of(cls, outcome: Outcome) -> "Contents":
        """In the reader's language. A change that was applied comes with what it did."""
        contents = cls()
        if outcome.change_id and outcome.status is Status.DONE:
            with suppress(DashwardenError):
                is_ahead = outcome.data.get("status") == "scheduled"
                contents._add(
                    "would_change" if is_ahead else "changed", _changed_by(outcome.change_id)
                )
        for part in outcome.parts_for_reader():
            contents._add_part(part)
        if contents.page:  # Its offer of the next page would skip what a model is not shown.
            contents.facts.pop("offers", None)
        return contents

    @property
    def is_part(self) -> bool:
        """The tool itself gave only some of the rows that it found."""
        total, longest = (
            self.facts.get("total"),
            max((len(t.rows) for t in self.tables.values()), default=0),
        )
        return bool(self.page or self.facts.get("truncated")) or (
            isinstance(total, int) and total > longest
        )

    def _add_part(self, part: Part) -> None:
        match part:
            case Graph() | Plot():  # They only say how to draw the rest.
                pass
            case Page():
                self.page = part.page
            case PlanOutline(outline=plan):
                self._add("would_change", _objects(plan["objects"]))
                for name in OF_A_PLAN:
                    self._add(name, plan.get(name))
            case DataRows() if isinstance(part.rows, list):
                self.tables["rows"] = Rows(part.columns, part.rows, bool(part.withheld))
                self._add("truncated", part.data.get("truncated") or None)
            case Offers():
                self._add("offers", part.offers, is_table=False)
            case _:
                for name, value in part.data.items():
                    self._add(name, value, is_data=name in part.withheld)
                    if isinstance(part, Table) and value == []:
                        self.facts[name] = []

    def _add(self, name: str, value: Any, *, is_data: bool = False, is_table: bool = True) -> None:
        if value in EMPTY:
            return
        is_long = size(value) > LONGEST_FACT
        are_objects = isinstance(value, list) and all(isinstance(each, dict) for each in value)
        if are_objects and (is_table or is_long):
            self.tables[name] = Rows.of(value, is_data=is_data)
        elif not is_long:
            self.facts[name] = value
        elif isinstance(value, dict):
            self.tables[name] = Rows(["path", "value"], list(_fields(value)), is_data)
        else:
            items = value.splitlines() if isinstance(value, str) else value
            self.tables[name] = Rows(["value"], [[item] for item in items], is_data)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def size(value: object) -> int:
    return len(as_json(value).encode(errors="replace"))


@lru_cache(maxsize=32)
def _changed_by(change_id: str) -> list[Json]:
    """Cached, as a stored plan can be large and never changes."""
    return _objects(localised(ledger.plan_of(ledger.get(change_id)).objects))


def _objects(objects: list[Json]) -> list[Json]:
    return [
        {name: each[name] for name in ("action", "kind", "name", "fields")}
        for each in sorted(folded(objects), key=lambda each: ACTIONS.index(each["action"]))
    ]


def _cell(value: Any) -> Any:
    if not (isinstance(value, list) and all(map(is_field_change, value))):
        return value
    return [
        f"{each['path']}: {each['diff'] or ' → '.join(map(as_json, (each['old'], each['new'])))}"
        for each in value
    ]


def _fields(holder: Json, prefix: str = "") -> Iterator[list[Any]]:
    for name, value in holder.items():
        if isinstance(value, dict) and size(value) > LONGEST_FACT // 5:
            yield from _fields(value, f"{prefix}{name}.")
        else:
            yield [f"{prefix}{name}", value]
