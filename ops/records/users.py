"""Superset's users. Dashwarden neither creates nor deletes one, and never sees a password."""

from collections.abc import Collection
from functools import partial

from db.columns import Json
from ops.kinds import ROLE, USER
from ops.live import estate, journal
from ops.records.edit import Edit
from ops.records.store import Store

SAFE_SINCE = (6, 0)
"""Before it, Superset may run on a Flask-AppBuilder below 4.7, and does not tell. That hashes a
user's stored password again whenever it edits them."""


class Users(Store):
    spec = USER

    def read(self, row: Json) -> Json | None:
        shown = self.details(row)
        return shown and as_record(shown)

    def body(self, fields: Json) -> Json:
        return fields

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        fields = edit.left_to_do(present)
        old, new = map(self.role_ids, edit.step("roles"))
        if self.target.version >= SAFE_SINCE:
            roles = self.stepped_ids(row, roles=(old, new)) if "roles" in fields else {}
            self.put(row, fields | roles)
            return
        for role in sorted({*old} ^ {*new}, key=old.__contains__) if "roles" in fields else ():
            self._set_member(role, row, is_member=role in new)
        if "active" in fields:  # Superset's own form leaves the password alone.
            ticked = ["y"] if fields["active"] else []
            request = partial(
                self.target.superset.save_form, f"/users/edit/{row['id']}", active=ticked
            )
            journal.send(self.target, request, self.path(row), "active")

    def may_spoil_password(self, fields: Collection[str]) -> bool:
        """Whether only the API's edit of a user could set these, on a version where that may."""
        if self.target.version >= SAFE_SINCE:
            return False
        about = self.target.optional(f"{ROLE.resource}/_info", q={"keys": ["permissions"]})
        sets_members = about and "can_update_role_users" in about["permissions"]
        return not set(fields) <= ({"active", "roles"} if sets_members else {"active"})

    def _set_member(self, role: int, row: Json, *, is_member: bool) -> None:
        """The request replaces all of the role's members, so they are read just before."""
        superset = self.target.superset
        others = [
            number
            for number, user in estate.read(superset, "user").items()
            if number != row["id"] and any(each["id"] == role for each in user["roles"])
        ]
        body = {"user_ids": others + [row["id"]] * is_member}
        request = partial(superset.put, f"{ROLE.resource}/{role}/users", json=body)
        journal.send(self.target, request, self.path(row), "roles")


def as_record(row: Json) -> Json:
    """Its `roles` are its own, without those of its groups."""
    return {
        **{key: row[key] for key in ("first_name", "last_name", "email")},
        "active": bool(row["active"]),
        "roles": sorted(role["name"] for role in row["roles"]),
    }
