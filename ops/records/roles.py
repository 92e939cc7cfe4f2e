"""Superset's roles. Who holds one is a field of each user, so that no edit replaces the members."""

import re
from collections import defaultdict
from functools import cached_property, partial

from db.columns import Json
from ops.kinds import ROLE
from ops.live import journal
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
        grants: Json = {field: sorted({k for f, k in held if f == field}) for field in GRANTS}
        return {"name": row["name"]} | grants

    def body(self, fields: Json, present: Json | None) -> Json:
        return {"name": fields["name"]} if "name" in fields else {}

    def create(self, name: str, fields: Json) -> None:
        super().create(name, fields)
        if any(map(fields.get, GRANTS)):
            self._grant(self.target.inventory.by_key("role")[name], fields)

    def update(self, row: Json, fields: Json, present: Json) -> None:
        if fields.keys() & GRANTS:
            self._grant(row, present | fields)
        if "name" in fields:
            super().update(row, fields, present)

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

    def _held(self, row: Json) -> dict[tuple[str, str], int] | None:
        if (answer := self.target.optional(f"{self.path(row)}/permissions/")) is None:
            return None
        return {
            self._grant_of(each["permission_name"], each["view_menu_name"]): each["id"]
            for each in answer["result"]
        }

    def _grant_of(self, verb: str, subject: str) -> tuple[str, str]:
        permission = f"{verb} on {subject}"
        found = DATASET_GRANT.fullmatch(permission)
        uuid = found and self.target.inventory.key_of("dataset", found[1])
        return ("datasets", uuid) if uuid else ("permissions", permission)

    def _grant(self, row: Json, wanted: Json) -> None:
        """The request replaces the role's whole set."""
        held, ids = self._held(row) or {}, []
        for grant in ((field, key) for field in GRANTS for key in wanted.get(field, [])):
            ids += [held[grant]] if grant in held else self.grantable.get(grant, [])
        path, body = f"{self.path(row)}/permissions", {"permission_view_menu_ids": ids}
        journal.send(
            self.target, partial(self.target.superset.post, path, json=body), f"{path}/", ""
        )
