"""An instance's users and roles, and the account under which Dashwarden works there."""

from functools import cached_property

from db.columns import Json
from ops.assets import Person
from ops.kinds import USER
from ops.kinds.fields import full_name
from ops.kinds.resolver import Resolver
from ops.live import estate
from ops.superset import Rejected, Superset

ADMIN_ONLY = (["can_write", "Database"], ["can_grant_guest_token", "SecurityRestApi"])
"""By these the Admin role is known where it has been renamed."""


class People:
    def __init__(self, superset: Superset) -> None:
        self._superset = superset

    @cached_property
    def account(self) -> Person:
        name, number = self._superset.connection.username, self._superset.user_id()
        known = self._users.get(number) or Person(id=number, name=name)
        return known.model_copy(update={"username": name})

    @cached_property
    def account_is_admin(self) -> bool:
        try:
            roles = self._superset.get("me/roles/")["result"]["roles"]
        except Rejected as error:
            if error.status not in (401, 403):
                raise
            # Before 6.0 only the login form opens this. If we are wrong, the read-back will tell.
            return True
        return "Admin" in roles or any(
            all(permission in granted for permission in ADMIN_ONLY) for granted in roles.values()
        )

    @cached_property
    def roles(self) -> dict[str, int]:
        return {row["text"]: row["value"] for row in self._superset.list("dashboard/related/roles")}

    def forget_roles(self) -> None:
        vars(self).pop("roles", None)

    @cached_property
    def deactivated(self) -> set[int]:
        """Their ids. Unlike the list of users, this one is open to Alpha."""
        rows = self._superset.list("dashboard/related/owners")
        return {row["value"] for row in rows if row["extra"].get("active") is False}

    def find(self, name: str) -> Person:
        """By user name, or else by address, full name, first name or id."""
        # Without the security API, the account's own is the only user name that is known.
        users = self._users | {self.account.id: self.account}
        rows = [user.model_dump() for user in users.values()]
        return users[Resolver(USER, rows, self._superset.name).one(name)["id"]]

    def name_of(self, user_id: int | None) -> str | None:
        return self._users[user_id].name if user_id in self._users else None

    def identified(self, owner: Person) -> Person:
        """With the user name and address by which another instance may know them."""
        return self._users.get(owner.id, owner)

    def counterpart(self, stranger: Person) -> Person | None:
        """The user here who has that person's user name, or else their address."""
        handles = (("username", stranger.username), ("email", stranger.email))
        found = (self._by_handle.get((key, value.casefold())) for key, value in handles if value)
        return next(filter(None, found), None)

    @cached_property
    def _by_handle(self) -> dict[tuple[str, str], Person]:
        return {
            (key, value.casefold()): user
            for user in self._users.values()
            for key, value in (("username", user.username), ("email", user.email))
            if value
        }

    @cached_property
    def _users(self) -> dict[int, Person]:
        try:
            users = list(map(person, estate.read(self._superset, "user").values()))
        except Rejected as error:
            if error.status not in (403, 404):
                raise
            users = [
                Person(id=row["value"], name=row["text"], email=row["extra"].get("email"))
                for row in self._superset.list("dashboard/related/owners")
            ]
        return {user.id: user for user in users}


def person(row: Json) -> Person:
    name = full_name(row)
    return Person(id=row["id"], name=name, username=row.get("username"), email=row.get("email"))
