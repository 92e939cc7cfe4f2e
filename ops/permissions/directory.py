"""Superset's users, groups and roles, as its security API tells them."""

from dataclasses import dataclass

from core import steps
from core.errors import Ambiguous, NotFound
from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops.live import estate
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
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Directory:
    roles: list[Role]
    users: list[Person]

    @property
    def visitor(self) -> Person:
        public = [role for role in self.roles if role.name == PUBLIC]
        return Person(None, Text("Anyone, without signing in"), [(role, None) for role in public])

    def find(self, name: str) -> Person:
        """By user name, or else by full name or email. "Public" is the visitor."""
        wanted = fold(name)
        matches = [user for user in self.users if fold(str(user.name)) == wanted] or [
            user for user in self.users if wanted in map(fold, user.aliases)
        ]
        if len(matches) > 1:
            names = [user.name for user in matches]
            raise Ambiguous(
                Text("“{name}” could be any of: {matches}. Name one.", name=name, matches=names)
            )
        if matches:
            return matches[0]
        if wanted == fold(PUBLIC):
            return self.visitor
        if similar := near(name, [str(user.name) for user in self.users]):
            advice = Text("Did you mean: {similar}?", similar=similar)
        else:
            advice = Text("Give a user name, a full name or an email address.")
        raise NotFound(Text("Superset has no user {name}. {advice}", name=name, advice=advice))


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
            aliases=(estate.full_name(user), user["email"]),
        )
        for user in users
    ]
    return Directory(list(roles.values()), people)


def _groups(superset: Superset) -> list[Json]:
    try:
        return superset.list("security/groups")
    except Rejected as error:
        if error.status == 404:  # Older versions have no groups.
            return []
        raise
