"""Superset's users, groups and roles, as its security API tells them."""

from dataclasses import dataclass, field

from core import steps
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import USER
from ops.kinds.fields import full_name
from ops.kinds.resolver import Resolver
from ops.superset import Rejected, Superset

ADMIN = "Admin"
PUBLIC = "Public"


@dataclass(frozen=True)
class Role:
    id: int
    name: str
    grants: dict[str, set[str]]
    """What each permission is held on: `{"can_read": {"Dashboard", "Chart"}}`."""

    def on(self, permission: str) -> set[str]:
        return self.grants.get(permission, set())


@dataclass(frozen=True)
class Person:
    id: int | None
    """None for a visitor who has not signed in."""
    name: Text | str
    roles: list[tuple[Role, str | None]]
    """Each with the group that it comes through, if any."""
    active: bool = True
    details: Json = field(default_factory=dict)
    """Their full `name` and their `email`."""


@dataclass(frozen=True)
class Directory:
    roles: list[Role]
    users: list[Person]
    place: str

    @property
    def visitor(self) -> Person:
        public = [role for role in self.roles if role.name == PUBLIC]
        return Person(None, Text("Anyone, without signing in"), [(role, None) for role in public])

    def find(self, name: str) -> Person:
        """By user name, or else by full name or email. "Public" is the visitor."""
        rows = [{"username": user.name, "id": user.id, **user.details} for user in self.users]
        resolver = Resolver(USER, rows, self.place)
        if fold(name) == fold(PUBLIC) and resolver.find(name) is None:
            return self.visitor
        return self.users[rows.index(resolver.one(name))]


def read(superset: Superset, progress: steps.Progress) -> Directory:
    """Raises Rejected when the security API is off (404) or closed to our account (403)."""

    def role(row: Json) -> Role:
        grants: dict[str, set[str]] = {}
        for grant in superset.get(f"security/roles/{row['id']}/permissions/")["result"]:
            grants.setdefault(grant["permission_name"], set()).add(grant["view_menu_name"])
        return Role(row["id"], row["name"], grants)

    users = superset.list("security/users")
    roles = {one.id: one for one in steps.take(role, superset.list("security/roles"), progress)}
    held: dict[int, list[tuple[Role, str | None]]] = {
        user["id"]: [(roles[own["id"]], None) for own in user["roles"]] for user in users
    }
    for group in _groups(superset):
        for member in group["users"]:
            shared = [(roles[one["id"]], group["name"]) for one in group["roles"]]
            held.setdefault(member["id"], []).extend(shared)
    people = [
        Person(
            id=user["id"],
            name=user["username"],
            roles=held[user["id"]],
            active=bool(user["active"]),
            details={"name": full_name(user), "email": user["email"]},
        )
        for user in users
    ]
    return Directory(list(roles.values()), people, superset.name)


def _groups(superset: Superset) -> list[Json]:
    try:
        return superset.list("security/groups")
    except Rejected as error:
        if error.status == 404:  # Older versions have no groups.
            return []
        raise
