"""Searching and describing users, roles, row-level rules and reports."""

from collections.abc import Sequence
from functools import partial

from core import parallel
from core.names import fold
from core.text import Text
from db.columns import Json
from db.models import Role
from ops.kinds import SPECS, reports
from ops.kinds.fields import full_name, stated, without
from ops.kinds.users import as_record
from ops.live import Instance, wording
from ops.permissions import reading
from ops.results import Code, Definition, ForPrograms, Links, Result, Table, redaction


def search(target: Instance, kind: str, words: Sequence[str], role: Role) -> list[Json]:
    """Return by name those that have every folded word in a field that the role may read."""
    rows = sorted(target.required_rows(kind).values(), key=lambda row: fold(row["name"]))
    return [
        {"name": row["name"], "url": target.superset.link(kind, row["id"]), "id": row["id"]}
        | {key: record.get(key) for key in SPECS[kind].headlines}
        for row, record in zip(rows, _in_words(target, kind, rows), strict=True)
        for values in [redaction.fields(record, role).values()]
        for text in [fold(f"{row['name']} {' '.join(map(str, values))}")]
        if record and all(word in text for word in words)
    ]


def describe(target: Instance, kind: str, name: str) -> Result:
    target.required_rows(kind)
    row = target.inventory.resolver(kind).one(name)
    if not (whole := _in_words(target, kind, [row])[0]):
        raise target.inventory.resolver(kind).unknown([name])
    aside = ("name", "permissions", "sql", "extra", "creation_method")
    words = stated(whole, dict.fromkeys(without(whole, *aside)))
    if kind == "role":
        words["permissions"] = len(whole["permissions"])
    if editor := row.get("changed_by") if kind in ("report", "row_rule") else None:
        words["changed_by"] = full_name(editor)
    summary = Text(
        "The {kind} “{name}” on {environment}.",
        kind=SPECS[kind].title,
        name=row["name"],
        environment=target.name,
    )
    return Result.of(
        summary,
        Definition(in_words=words, definition=whole),
        *([Code(sql=whole["sql"])] if whole.get("sql") else []),
        Table(**_neighbours(target, kind, row)),
        Links([{"title": row["name"], "url": target.superset.link(kind, row["id"])}]),
        ForPrograms(kind=kind, name=row["name"], id=row["id"]),
    )


def _in_words(target: Instance, kind: str, rows: list[Json]) -> list[Json]:
    """Empty for one that has been deleted meanwhile."""
    if kind == "user":
        people = reading.people(target)
        return [
            {"full_name": full_name(row)}
            | without(as_record(row), "first_name", "last_name")
            | {"groups": sorted({group for _, group in people[row["name"]].through_groups})}
            | {"last_login": row.get("last_login")}
            for row in rows
        ]
    target.inventory.load()
    records = parallel.each(partial(target.record, kind), rows)
    found = [wording.readable(record or {}, target) for record in records]
    holders = reading.people(target).items() if kind == "role" else []
    for row, record in zip(rows, found, strict=True):
        if record and kind == "role":
            record["users"] = sorted(name for name, p in holders if row["name"] in p.all_roles)
        elif record and kind == "report":
            owners = {owner["id"]: full_name(owner) for owner in row["owners"]}
            if target.superset.known_release.has_subjects:
                # Only the row names a role or a group, and which editor runs it is not known.
                record["owners"] = sorted(owners.values())
            else:
                record["runs_as"] = [owners[number] for number in reports.runners(owners, row)]
    return found


def _neighbours(target: Instance, kind: str, row: Json) -> dict[str, list[Json]]:
    """What a user owns, or what names a role."""
    kinds: tuple[str, ...]
    if kind == "user":
        field, kinds, table = "owners", ("dashboard", "report", "chart", "dataset"), "owns"
    elif kind == "role":
        field, kinds, table = "roles", ("dashboard", "row_rule"), "used_by"
    else:
        return {}
    return {
        table: [
            {
                "name": other["name"],
                "url": target.superset.link(each, other["id"]),
                "kind": each,
            }
            for each in kinds
            for other in target.inventory.by_id(each).values()
            if any(named["id"] == row["id"] for named in other[field])
        ]
    }
