"""Superset's roles. Who holds one is a field of each user, so that no edit replaces the members."""

import re
from collections import defaultdict
from functools import cached_property, partial

from db.columns import Json
from ops.kinds import ROLE
from ops.live import journal
from ops.records.edit import Edit
from ops.records.store import Store

ADMIN, PUBLIC, BASIC = "Admin", "Public", "Gamma"
RESET_BY_INIT = (ADMIN, "Alpha", BASIC, "sql_lab")
"""`superset init`, which every upgrade runs, gives these their standard permissions again."""
BUILT_IN = (*RESET_BY_INIT, PUBLIC)
LONGEST_NAME = 64

DATASET_GRANT = re.compile(r"datasource_access on .*\(id:(\d+)\)", re.DOTALL)
GRANTS = ("datasets", "permissions")


class Roles(Store):
    spec = ROLE

    def read(self, row: Json) -> Json | None:
        if (held := self._held(row)) is None:
            return None
        grants: Json = {
            field: sorted({key for its, key in held.values() if its == field}) for field in GRANTS
        }
        return {"name": row["name"]} | grants

    def body(self, fields: Json) -> Json:
        return {"name": fields["name"]} if "name" in fields else {}

    def create(self, name: str, fields: Json) -> None:
        super().create(name, fields)
        if any(map(fields.get, GRANTS)):
            row = self.target.inventory.by_key("role")[name]
            self._grant(row, Edit(kind="role", name=name, before=None, after=fields))

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        fields = edit.left_to_do(present)
        if fields.keys() & GRANTS:
            self._grant(row, edit)
        if "name" in fields:
            self.put(row, self.body(fields))

    def forget(self) -> None:
        super().forget()
        self.target.people.forget_roles()

    @cached_property
    def grantable(self) -> dict[tuple[str, str], list[int]]:
        """The ids behind each dataset and each other permission that a role can be given."""
        found = defaultdict(list)
        for row in self.target.superset.list("security/permissions-resources"):
            if row["permission"] and row["view_menu"]:
                found[self._grant_of(row["permission"]["name"], row["view_menu"]["name"])].append(
                    row["id"]
                )
        return dict(found)

    def _held(self, row: Json) -> dict[int, tuple[str, str]] | None:
        if (answer := self.target.optional(f"{self.path(row)}/permissions/")) is None:
            return None
        return {
            each["id"]: self._grant_of(each["permission_name"], each["view_menu_name"])
            for each in answer["result"]
        }

    def _grant_of(self, verb: str, subject: str) -> tuple[str, str]:
        permission = f"{verb} on {subject}"
        found = DATASET_GRANT.fullmatch(permission)
        uuid = found and self.target.inventory.key_of("dataset", found[1])
        return ("datasets", uuid) if uuid else ("permissions", permission)

    def _grant(self, row: Json, edit: Edit) -> None:
        """The request replaces the role's whole set, so that is read last of all."""
        old, new = (
            {(field, key) for field in GRANTS for key in (side or {}).get(field, [])}
            for side in edit.sides
        )
        added = {number for grant in new - old for number in self.grantable.get(grant, [])}
        taken, held = old - new, self._held(row) or {}
        ids = sorted(added.union(number for number, grant in held.items() if grant not in taken))
        path, body = f"{self.path(row)}/permissions", {"permission_view_menu_ids": ids}
        journal.send(
            self.target, partial(self.target.superset.post, path, json=body), f"{path}/", ""
        )
