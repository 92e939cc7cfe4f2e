"""How two environments differ in roles' dataset grants and in row-level rules, by name."""

from functools import partial

from core import parallel
from core.text import Text
from db.columns import Json
from ops.kinds.fields import without
from ops.live import Instance, wording
from ops.permissions import reading
from ops.results import Result, Table
from ops.superset import Closed


def added_to(drift: Result, source: Instance, target: Instance) -> Result:
    """In rows like those of its `differences`."""
    rows, notes = [], []
    for kind in ("role", "row_rule"):
        try:
            ours, theirs = parallel.each(partial(_records, kind), [source, target])
        except Closed as error:
            notes.append(Text("Not compared: {cause}", cause=error.text))
        else:
            rows += _between(kind, ours, theirs)
    summary = Text(
        "{summary} Roles and row-level security rules have {count:# difference|# differences}.",
        summary=drift.summary if drift.layout.is_trouble else Text("The definitions are the same."),
        count=len(rows),
    )
    for note in notes:
        summary = Text("{first} {rest}", first=summary, rest=note)
    is_trouble = drift.layout.is_trouble or bool(rows or notes)
    return Result.of(summary, Table(access=rows), *drift.parts, is_trouble=is_trouble)


def _records(kind: str, side: Instance) -> dict[str, Json]:
    """Other permissions name a database or follow Superset's version, so they always differ."""
    side.required_rows(kind)
    found = reading.roles(side) if kind == "role" else reading.rules(side)
    return {
        name: wording.readable(without(record, "name", "permissions", "description"), side)
        for name, record in found.items()
    }


def _between(kind: str, ours: dict[str, Json], theirs: dict[str, Json]) -> list[Json]:
    rows = []
    for name in sorted(ours.keys() | theirs.keys()):
        one, other = ours.get(name, {}), theirs.get(name, {})
        status = "changed" if one and other else "added" if one else "removed"
        about = {"status": status, "kind": kind, "name": name}
        fields = [key for key in one | other if (one.get(key) or None) != (other.get(key) or None)]
        rows += [about | {"field": f, "source": one.get(f), "target": other.get(f)} for f in fields]
        if not fields and status != "changed":
            rows.append(about | dict.fromkeys(("field", "source", "target")))
    return rows
