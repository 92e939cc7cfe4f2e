"""Superset's users. Dashwarden neither creates nor deletes one, and never sees a password."""

from db.columns import Json
from ops.kinds import USER
from ops.records.store import Store


class Users(Store):
    spec = USER

    def read(self, row: Json) -> Json | None:
        shown = self.details(row)
        return shown and as_record(shown)

    def body(self, fields: Json, present: Json | None) -> Json:
        return fields | ({"roles": self.role_ids(fields["roles"])} if "roles" in fields else {})


def as_record(row: Json) -> Json:
    """Its `roles` are its own, without those of its groups."""
    return {
        **{key: row[key] for key in ("first_name", "last_name", "email")},
        "active": bool(row["active"]),
        "roles": sorted(role["name"] for role in row["roles"]),
    }
