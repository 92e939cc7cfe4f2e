"""Writing users, roles, row-level rules and reports."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from db.columns import Json
from ops.kinds.fields import without
from ops.kinds.roles import GRANTS
from ops.kinds.sets import stepped
from ops.objects import Edit
from ops.superset.resources import RESOURCES, path_of
from ops.superset.rest import lists, records
from ops.superset.rest.reader import RestReader
from ops.superset.writing import journal


class RecordWriter:
    """What the four kinds have in common in Superset's API."""

    kind: ClassVar[str]

    def __init__(self, target: RestReader) -> None:
        self._target = target
        self._client = target.client
        self._inventory = target.inventory

    def create(self, name: str, fields: Json) -> None:
        body = {"name": name} | self._body({k: v for k, v in fields.items() if v is not None})
        request = partial(self._client.post, f"{RESOURCES[self.kind].path}/", json=body)
        journal.send(self._target, request, self.kind, name)
        self._forget()

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        self._put(row, self._body(edit.left_to_do(present)))

    def delete(self, row: Json) -> None:
        request = partial(self._client.delete, self._path(row))
        journal.send(self._target, request, self.kind, row["name"])
        self._forget()

    def _body(self, fields: Json) -> Json:
        """Return the request that sets these fields, which come first in it."""
        return fields

    def _put(self, row: Json, body: Json) -> None:
        request = partial(self._client.put, self._path(row), json=body)
        journal.send(self._target, request, self._path(row), next(iter(body)))
        if "name" in body:
            self._forget()

    def _stepped_ids(self, row: Json, **steps: Iterable[list[int]]) -> Json:
        """Return these sets of the record as they are now, each with one step taken in it.

        It goes by ids, so that a member which is newer than our lists stays.
        """
        shown = self._client.get(self._path(row))["result"]
        return {
            key: stepped([member["id"] for member in shown[key]], *step)
            for key, step in steps.items()
        }

    def _role_ids(self, names: Iterable[str]) -> list[int]:
        known = self._target.role_ids
        return sorted(known[name] for name in names if name in known)

    def _forget(self) -> None:
        self._inventory.forget(self.kind)

    def _path(self, row: Json) -> str:
        return path_of(self.kind, row["id"])


class UserWriter(RecordWriter):
    kind = "user"

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        fields = edit.left_to_do(present)
        old, new = map(self._role_ids, edit.step("roles"))
        if self._target.release.edits_users_safely:
            roles = self._stepped_ids(row, roles=(old, new)) if "roles" in fields else {}
            self._put(row, fields | roles)
            return
        for role in sorted({*old} ^ {*new}, key=old.__contains__) if "roles" in fields else ():
            self._set_member(role, row, is_member=role in new)
        if "active" in fields:  # Superset's own form leaves the password alone.
            ticked = ["y"] if fields["active"] else []
            request = partial(self._client.save_form, f"/users/edit/{row['id']}", active=ticked)
            journal.send(self._target, request, self._path(row), "active")

    def _set_member(self, role: int, row: Json, *, is_member: bool) -> None:
        """The request replaces all of the role's members, so they are read just before."""
        others = [
            user["id"]
            for user in lists.read(self._client, "user")
            if user["id"] != row["id"] and any(each["id"] == role for each in user["roles"])
        ]
        body = {"user_ids": others + [row["id"]] * is_member}
        request = partial(self._client.put, f"{path_of('role', role)}/users", json=body)
        journal.send(self._target, request, self._path(row), "roles")


class RoleWriter(RecordWriter):
    kind = "role"

    def create(self, name: str, fields: Json) -> None:
        super().create(name, fields)
        if any(map(fields.get, GRANTS)):
            row = self._inventory.by_key("role")[name]
            self._grant(row, Edit(kind="role", name=name, before=None, after=fields))

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        fields = edit.left_to_do(present)
        if fields.keys() & GRANTS:
            self._grant(row, edit)
        if "name" in fields:
            self._put(row, self._body(fields))

    def _body(self, fields: Json) -> Json:
        return {"name": fields["name"]} if "name" in fields else {}

    def _forget(self) -> None:
        super()._forget()
        self._target.forget_roles()

    def _grant(self, row: Json, edit: Edit) -> None:
        """The request replaces the role's whole set, so that is read last of all."""
        old, new = (
            {(field, key) for field in GRANTS for key in (side or {}).get(field, [])}
            for side in edit.sides
        )
        grantable = records.grantable(self._client, self._inventory.key_of) if new - old else {}
        added = {number for grant in new - old for number in grantable.get(grant, [])}
        held = records.held_by(self._client, row["id"], self._inventory.key_of) or {}
        ids = added.union(number for number, grant in held.items() if grant not in old - new)
        path, body = f"{self._path(row)}/permissions", {"permission_view_menu_ids": sorted(ids)}
        journal.send(self._target, partial(self._client.post, path, json=body), f"{path}/", "")


class RuleWriter(RecordWriter):
    kind = "row_rule"

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        """Send the rule's roles and tables with any edit, since leaving them out empties them."""
        fields = edit.left_to_do(present)
        sets = self._stepped_ids(
            row,
            tables=list(map(self._dataset_ids, edit.step("datasets"))),
            roles=list(map(self._role_ids, edit.step("roles"))),
        )
        first = {"tables": sets["tables"]} if "datasets" in fields else {}
        self._put(row, first | without(fields, "datasets") | sets)
        self._forget()  # A dataset's definition takes its rules from the list.

    def _body(self, fields: Json) -> Json:
        return without(fields, "datasets") | {
            "tables": self._dataset_ids(fields["datasets"]),
            "roles": self._role_ids(fields["roles"]),
        }

    def _dataset_ids(self, uuids: Iterable[str]) -> list[int]:
        """One that is gone is left out, which the read-back then reports."""
        return sorted(filter(None, (self._inventory.id_of("dataset", uuid) for uuid in uuids)))


class ReportWriter(RecordWriter):
    kind = "report"

    def create(self, name: str, fields: Json) -> None:
        """Create it paused until its owners are right. Given none, Superset makes us one."""
        super().create(name, fields | {"active": False})
        if fields["active"] or not fields["owners"]:
            rows = self._inventory.by_id("report").values()
            row = next(r for r in rows if (r["name"], r["type"]) == (name, fields["type"]))
            rest = {key: fields[key] for key in ("active", "owners")}
            self._put(row, rest if fields["active"] else {"owners": []})

    def _body(self, fields: Json) -> Json:
        body = dict(fields)
        for kind in body.keys() & records.REPORT_SUBJECTS:
            body[kind] = self._inventory.id_of(kind, body[kind])
        if "extra" in body:
            body["extra"] = body["extra"] or {}
        if "recipients" in body:
            body["recipients"] = [
                {"type": config.pop("type"), "recipient_config_json": config}
                for config in map(dict, body["recipients"])
            ]
        return body


RECORD_WRITERS = {each.kind: each for each in (UserWriter, RoleWriter, RuleWriter, ReportWriter)}
