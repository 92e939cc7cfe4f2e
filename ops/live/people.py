"""An instance's users and roles, and the account under which Dashwarden works there."""

from functools import cached_property

from ops.kinds import USER
from ops.kinds.resolver import Resolver
from ops.kinds.roles import ADMIN
from ops.objects import Subject
from ops.superset import Reader

ADMIN_ONLY = {"can_write on Database", "can_grant_guest_token on SecurityRestApi"}
"""By these the Admin role is known where it has been renamed."""


class People:
    def __init__(self, superset: Reader) -> None:
        self._superset = superset

    @cached_property
    def account(self) -> Subject:
        name, number = self._superset.account, self._superset.user_id()
        known = self._users.get(number) or Subject(id=number, name=name)
        return known.model_copy(update={"username": name})

    @cached_property
    def account_is_admin(self) -> bool:
        """Where Superset does not tell, it is taken to be. The read-back shows if it is not."""
        roles = self._superset.own_roles()
        return roles is None or ADMIN in roles or any(map(ADMIN_ONLY.issubset, roles.values()))

    @property
    def roles(self) -> dict[str, int]:
        return self._superset.role_ids

    @cached_property
    def deactivated(self) -> set[int]:
        """Their ids. Unlike the list of users, this one is open to Alpha."""
        return {user.id for user, is_active in self._superset.possible_owners() if not is_active}

    def find(self, name: str) -> Subject:
        """Find a user by user name, or else by address, full name, first name or id."""
        # Without the security API, the account's own is the only user name that is known.
        users = self._users | {self.account.id: self.account}
        rows = [user.model_dump() for user in users.values()]
        return users[Resolver(USER, rows, self._superset.name).one(name)["id"]]

    def name_of(self, user_id: int | None) -> str | None:
        return self._users[user_id].name if user_id in self._users else None

    def identified(self, owner: Subject) -> Subject:
        """Return the owner with the user name and address by which others may know them."""
        return self._users.get(owner.id, owner)

    def counterpart(self, stranger: Subject) -> Subject | None:
        """Return the user here who has that person's user name, or else their address."""
        handles = (("username", stranger.username), ("email", stranger.email))
        found = (self._by_handle.get((key, value.casefold())) for key, value in handles if value)
        return next(filter(None, found), None)

    @cached_property
    def _by_handle(self) -> dict[tuple[str, str], Subject]:
        return {
            (key, value.casefold()): user
            for user in self._users.values()
            for key, value in (("username", user.username), ("email", user.email))
            if value
        }

    @cached_property
    def _users(self) -> dict[int, Subject]:
        users = list(map(Subject.of, self._superset.inventory.by_id("user").values()))
        users = users or [user for user, _ in self._superset.possible_owners()]
        return {user.id: user for user in users}
