"""Planning to set fields on users, roles, row-level rules and reports, or to delete them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from core.errors import InvalidInput
from core.names import some
from core.text import Text
from db.columns import Json
from ops import planning
from ops.assets import State
from ops.editing import record_fields
from ops.kinds import SPECS
from ops.live import Instance
from ops.permissions import effects, reading, safeguards
from ops.plan import Plan
from ops.records import Edit, clauses, store_of
from ops.records.roles import BUILT_IN
from ops.records.users import as_record


def update(
    target: Instance,
    kind: str,
    names: Sequence[str],
    values: Mapping[str, Any],
    *,
    may_run_sql: bool,
) -> Plan:
    found, edits, blockers = _read(target, kind, names), [], []
    for row, present in found:
        if kind == "role":
            present["users"] = _holders(row["name"], target)
        wanted = present
        for path, value in values.items():
            wanted = record_fields.with_value(kind, wanted, path, value, target)
        if kind == "role" and wanted["users"] != present["users"]:
            if wanted["name"] != present["name"]:
                raise InvalidInput(Text("Change a role's name and its users in two steps."))
            edits += _memberships(row["name"], present["users"], wanted["users"], target)
            wanted = wanted | {"users": present["users"]}
        edit = Edit.of(kind, row, present, wanted)
        blockers += _objections_to_name(edit, len(found), target)
        if kind == "row_rule" and {"clause", "datasets"} & edit.changed:
            edit.is_untried = not may_run_sql
            tried = wanted["datasets"] if may_run_sql else []
            blockers += clauses.failures(wanted["clause"], tried, target).values()
        edits.append(edit)
    title = Text("Update {names} on {target}", names=_titled(found), target=target.name)
    return _plan(title, _merged(edits), blockers, target)


def delete(target: Instance, kind: str, names: Sequence[str]) -> Plan:
    if kind == "user":
        raise InvalidInput(
            Text(
                "Users are not deleted, because Superset's records name them. Hand over what they "
                "own, and deactivate them."
            )
        )
    found, edits, blockers = _read(target, kind, names), [], []
    for row, present in found:
        if kind == "role":
            edits += _memberships(row["name"], _holders(row["name"], target), [], target)
        edits.append(Edit(kind=kind, id=row["id"], name=row["name"], before=present, after=None))
    edits = _merged(edits)
    for role in [row["name"] for row, _ in found if kind == "role"]:
        if role in BUILT_IN:
            blockers.append(
                Text("The role {name} is Superset's own, and stays as it is.", name=role)
            )
        elif users := safeguards.users_of_role(role, target, edits, {}):
            blockers.append(
                Text(
                    "The {kind} “{name}” is needed by: {users}. Delete or change those first.",
                    kind=SPECS[kind].title,
                    name=role,
                    users=some(users),
                )
            )
    title = Text("Delete {names} on {target}", names=_titled(found), target=target.name)
    planned = _plan(title, edits, blockers, target)
    if kind == "report":
        planned.notes.append(Text("An undo brings them back without the log of their runs."))
    return planned


def _read(target: Instance, kind: str, names: Sequence[str]) -> list[tuple[Json, Json]]:
    """Each one's row and its record."""
    store = store_of(kind, target)
    return [(row, record) for row in store.find(names) if (record := store.read(row))]


def _plan(title: Text, edits: list[Edit], blockers: list[Text], target: Instance) -> Plan:
    desired = planning.Desired.edited(State(), target.name, edits=edits)
    planned = planning.plan(title, desired, target)
    planned.blockers[:0] = blockers
    is_about_access = any(edit.kind != "report" for edit in edits)
    return effects.with_people(planned, target) if is_about_access else planned


def _holders(role: str, target: Instance) -> list[int]:
    return sorted(p.id for p in reading.people(target).values() if p.id and role in p.roles)


def _memberships(role: str, old: list[int], new: list[int], target: Instance) -> list[Edit]:
    rows = [target.inventory.by_id("user")[number] for number in sorted({*old} ^ {*new})]
    return [
        Edit.of("user", row, present, {"roles": sorted({*present["roles"]} ^ {role})})
        for row in rows
        for present in [as_record(row)]
    ]


def _merged(edits: Iterable[Edit]) -> list[Edit]:
    """One edit for each user, who may join or leave several roles at once."""
    merged: dict[tuple[str, int | None], Edit] = {}
    for edit in edits:
        earlier = merged.setdefault((edit.kind, edit.id), edit)
        if earlier is not edit and earlier.after and edit.before and edit.after:
            step = {*edit.before["roles"]} ^ {*edit.after["roles"]}
            earlier.after["roles"] = sorted({*earlier.after["roles"]} ^ step)
    return [edit for edit in merged.values() if not edit.is_empty]


def _objections_to_name(edit: Edit, how_many: int, target: Instance) -> list[Text]:
    if (name := (edit.after or {}).get("name")) is None:
        return []
    if edit.kind == "role" and edit.name in BUILT_IN:
        return [Text("The role {name} is Superset's own, and stays as it is.", name=edit.name)]
    if how_many > 1 or name in target.inventory.by_key(edit.kind):
        return [Text("Only one can be called “{name}”. Choose another name.", name=name)]
    return []


def _titled(found: list[tuple[Json, Json]]) -> Text:
    return planning.titled(row["name"] for row, _ in found)
