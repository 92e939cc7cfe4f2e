"""A user of Superset. Dashwarden neither creates nor deletes one, and never sees a password."""

from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds.fields import full_name
from ops.kinds.spec import Row, Spec


def as_record(row: Json) -> Json:
    """Return a listed user's record. Its `roles` are its own, without those of its groups."""
    return {
        **{key: row[key] for key in ("first_name", "last_name", "email")},
        "active": bool(row["active"]),
        "roles": sorted(role["name"] for role in row["roles"]),
    }


def _aliases(row: Row) -> list[Any]:
    name = full_name(row) if "first_name" in row else row.get("name")
    words = (name or "").split()
    family_first = "".join(reversed(words))  # As Chinese names are written.
    return [name, row.get("email"), row.get("id"), *words[:1], family_first]


USER = Spec(
    kind="user",
    title=Text("user"),
    name_field="username",
    unique_field="username",
    aliases=_aliases,
    headlines=("full_name", "email", "active", "roles", "groups", "last_login"),
)
