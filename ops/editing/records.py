"""Planning to set fields on users, roles, row-level rules and reports, or to delete them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.errors import InvalidInput
from core.names import fold, some
from core.text import Text
from db.columns import Json
from ops import planning
from ops.editing import record_fields
from ops.kinds import SPECS, reports
from ops.kinds.fields import without
from ops.kinds.roles import BUILT_IN
from ops.live import Instance
from ops.live.edits import goes_unfiltered
from ops.live.warehouse import Warehouse
from ops.numbers import clauses
from ops.objects import Edit
from ops.permissions import reading, safeguards
from ops.plan import Plan
from ops.planning import Desired, Findings


class Drafts:
    """The records that a plan edits, as they are and as they should be."""

    def __init__(self, target: Instance) -> None:
        self._target = target
        self._present: dict[tuple[str, int], Json] = {}
        self._wanted: dict[tuple[str, int], Json] = {}
        self.names: list[str] = []

    def set(self, kind: str, names: Sequence[str], values: Mapping[str, Any]) -> None:
        for row in self._target.rows_named(kind, names):
            self.names += [row["name"]] * (row["name"] not in self.names)
            holders = _holders(row["name"], self._target) if kind == "role" else []
            record = self._draft(kind, row) | {"users": holders}
            for path, value in values.items():
                record = record_fields.with_value(kind, record, path, value, self._target)
            self._wanted[kind, row["id"]] = without(record, "users")
            for user in sorted({*holders} ^ {*record["users"]}):
                self.set_membership(user, row["name"], is_member=user not in holders)

    def set_membership(self, user: int, role: str, *, is_member: bool) -> None:
        record = self._draft("user", self._target.inventory.by_id("user")[user])
        roles = {*record["roles"]} - {role} | ({role} if is_member else set())
        self._wanted["user", user] = record | {"roles": sorted(roles)}

    def edits(self, *, may_run_sql: bool = True) -> tuple[list[Edit], list[Text]]:
        """With what blocks them."""
        edits: list[Edit] = []
        blockers: list[Text] = []
        for (kind, number), wanted in self._wanted.items():
            row = self._target.inventory.by_id(kind)[number]
            edit = Edit.of(kind, row, self._present[kind, number], wanted)
            if kind == "row_rule" and {"clause", "datasets"} & edit.changed:
                edit.is_untried = not may_run_sql
                tried = wanted["datasets"] if may_run_sql else []
                blockers += clauses.failures(wanted["clause"], tried, self._target).values()
            if kind == "report":
                blockers += _objections_to_report(edit, wanted, self._target)
            edits += [] if edit.is_empty else [edit]
        blockers += self._shared_addresses(edits)
        renamed = [edit for edit in edits if "name" in edit.changed]
        return edits, [*blockers, *(t for e in renamed for t in self._objections_to_name(e, edits))]

    def _draft(self, kind: str, row: Json) -> Json:
        if (key := (kind, row["id"])) not in self._wanted:
            self._wanted[key] = self._present[key] = _record(self._target, kind, row)
        return self._wanted[key]

    def _shared_addresses(self, edits: list[Edit]) -> Iterator[Text]:
        """Superset would answer with HTTP 500, and no cause."""
        new = {e.name: e.after["email"] for e in edits if e.after and "email" in e.changed}
        users = self._target.inventory.by_key("user") if new else {}
        addresses = [fold(new.get(name) or row["email"]) for name, row in users.items()]
        for address in {each for each in new.values() if addresses.count(fold(each)) > 1}:
            yield Text("Only one user can have the address {address}.", address=address)

    def _objections_to_name(self, edit: Edit, edits: list[Edit]) -> Iterator[Text]:
        name = (edit.after or {})["name"]
        others = [each for each in edits if each is not edit]
        if edit.kind == "role" and edit.name in BUILT_IN:
            yield _built_in(edit.name)
        if edit.kind == "role" and any(edit.name in each.roles for each in others):
            yield Text("Change a role's name and its users in two steps.")
        taken = set(self._target.inventory.by_key(edit.kind))
        if name in taken.union(*(each.names for each in others if each.kind == edit.kind)):
            yield Text("Only one can be called “{name}”. Choose another name.", name=name)


def delete(target: Instance, kind: str, names: Sequence[str]) -> Plan:
    if kind == "user":
        raise InvalidInput(
            Text(
                "Users are not deleted, because Superset's records name them. Hand over what they "
                "own, and deactivate them."
            )
        )
    rows, members = target.rows_named(kind, names), Drafts(target)
    roles = [row["name"] for row in rows if kind == "role"]
    for role in roles:
        for user in _holders(role, target):
            members.set_membership(user, role, is_member=False)
    edits, blockers = members.edits()
    edits += [
        Edit(
            kind=kind, id=row["id"], name=row["name"], before=_record(target, kind, row), after=None
        )
        for row in rows
    ]
    for role in roles:
        if role in BUILT_IN:
            blockers.append(_built_in(role))
        elif users := safeguards.users_of_role(role, target, edits, {}):
            blockers.append(
                Text(
                    "The {kind} “{name}” is needed by: {users}. Delete or change those first.",
                    kind=SPECS[kind].title,
                    name=role,
                    users=some(users),
                )
            )
    titles = planning.titled(row["name"] for row in rows)
    title = Text("Delete {names} on {target}", names=titles, target=target.name)
    note = Text("An undo brings them back without the log of their runs.")
    findings = Findings(notes=[note] if kind == "report" else [], blockers=blockers)
    return planning.plan(title, Desired(edits, findings), target)


def _objections_to_report(edit: Edit, wanted: Json, target: Instance) -> Iterator[Text]:
    """Superset stores these, and at the next run fails or sends too much."""
    if wanted["active"] and "extra" in edit.changed and reports.filters(edit.before or {}):
        yield Text(
            "“{name}” sets filters of its present dashboard, and would go out unfiltered. Pause "
            "it in the same change, and choose its filters in Superset.",
            name=edit.name,
        )
    is_resumed = wanted["active"] and "active" in edit.changed
    if is_resumed and goes_unfiltered(wanted, wanted["dashboard"], target):
        yield Text(
            "“{name}” would go out unfiltered, as a filter that it sets is gone or on another "
            "column. Set the filter again in Superset first.",
            name=edit.name,
        )
    is_data = wanted["report_format"] in ("CSV", "TEXT")
    if edit.changed & {"report_format", "dashboard"} and is_data and wanted["dashboard"]:
        yield Text("“{name}” sends a dashboard, so its format must be PNG or PDF.", name=edit.name)
    if "sql" in edit.changed and wanted["database"]:
        from ops.sql.guard import JINJA, read_only  # It loads sqlglot.

        if not JINJA.search(wanted["sql"]):
            read_only(wanted["sql"], Warehouse(target).backend(wanted["database"]))


def _record(target: Instance, kind: str, row: Json) -> Json:
    if record := target.record(kind, row):
        return record
    raise target.inventory.resolver(kind).unknown([row["name"]])


def _holders(role: str, target: Instance) -> list[int]:
    return sorted(p.id for p in reading.people(target).values() if p.id and role in p.roles)


def _built_in(role: str) -> Text:
    return Text("The role {name} is Superset's own, and stays as it is.", name=role)
