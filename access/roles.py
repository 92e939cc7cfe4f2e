"""Who may do what. Every check reads the database, so a demotion holds in tabs already open."""

from collections.abc import Sequence

from core.errors import Refused
from core.text import Text
from db.models import Environment, Role, User
from db.session import transaction

BUILT_IN_ADMIN = "system"

ROLE_NAMES = {
    Role.VIEWER: Text("viewer"),
    Role.OPERATOR: Text("operator"),
    Role.ADMIN: Text("admin"),
}


def require(user: str, role: Role = Role.VIEWER) -> User:
    """The user's account, if it is active and has at least this role."""
    with transaction() as session:
        account = session.get(User, user)
    if account is None or account.disabled:
        raise Refused(
            Text("{user} has no active account. An admin can add or enable it.", user=user)
        )
    if not account.role.covers(role):
        raise Refused(
            Text(
                "This needs the role {needed}, and {user} has the role {role}. Ask an admin.",
                needed=ROLE_NAMES[role],
                user=user,
                role=ROLE_NAMES[account.role],
            )
        )
    return account


def objection_to_approver(
    approver: User, requester: str, environments: Sequence[Environment], least_role: Role
) -> Text | None:
    """Why this person may not approve the request, or None if they may."""
    if least_role is Role.ADMIN and approver.role is not Role.ADMIN:
        return Text("An admin must confirm this.")
    if not approver.role.covers(Role.OPERATOR):
        return Text("An operator or an admin must confirm this.")
    if approver.role is not Role.ADMIN and (
        strict := [e.name for e in environments if e.protected]
    ):
        return Text(
            "{environment} is protected, so an admin must confirm this.", environment=strict[0]
        )
    if approver.name == requester and (strict := [e.name for e in environments if e.four_eyes]):
        return Text(
            "{environment} requires a second person (four eyes), so somebody other than {user} "
            "must confirm this.",
            environment=strict[0],
            user=requester,
        )
    return None
