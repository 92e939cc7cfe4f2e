"""Accounts for the people whom an OpenID Connect provider vouches for."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import select

from access import audit, sessions, users
from core.clock import now
from core.errors import Refused
from core.settings import settings
from core.text import Text
from db.models import Role, User
from db.session import exclusive, transaction


def is_configured() -> bool:
    return settings().oidc_issuer is not None


def is_anybody_admitted() -> bool:
    """By the provider, or else with a password."""
    return is_configured() or bool(users.people())


def admit(claims: Mapping[str, Any]) -> str | None:
    """A ticket, or None if the provider's word has been revoked or has aged.

    A browser presents the same claims at each visit. They set the role only the first time, so
    that old claims cannot undo a demotion.
    """
    subject = f"{claims['iss']} {claims['sub']}"
    issued_at = datetime.fromtimestamp(claims["iat"], UTC)
    role = _role(claims)
    with transaction() as session:
        exclusive(session.connection(), "audit")
        user = session.scalar(select(User).filter_by(sso_subject=subject))
        is_revoked = user and user.revoked_at and issued_at <= user.revoked_at
        if is_revoked and user and user.disabled:
            raise Refused(sessions.DISABLED)
        if is_revoked or issued_at < now() - sessions.TERM:
            return None
        if user is None and role:
            user = User(name=_name(claims), role=role, sso_subject=subject)
            if session.get(User, user.name):
                raise Refused(
                    Text("Another account is called {name} already. Ask an admin.", name=user.name)
                )
            session.add(user)
        if user and (user.sso_issued_at is None or issued_at > user.sso_issued_at):
            user.role, user.sso_issued_at = role or user.role, issued_at
            if role is None:
                user.revoke_sign_ins()
            action = "signed_in" if role and not user.disabled else "sign_in_failed"
            audit.record(session, user.name, action, through="oidc", role=role)
    if user and user.disabled:
        raise Refused(sessions.DISABLED)
    if user is None or role is None:
        raise Refused(Text("Your account has no role in Dashwarden. Ask an admin."))
    return sessions.ticket_of(user)


def _name(claims: Mapping[str, Any]) -> str:
    return users.usable_name(
        claims.get("preferred_username") or claims.get("email") or claims["sub"]
    )


def _role(claims: Mapping[str, Any]) -> Role | None:
    """The highest that any of the claim's values is mapped to. Dots lead into a nested claim."""
    path = settings().oidc_role_claim
    held: Any = claims
    for step in [path] if path in claims else path.split("."):
        held = held.get(step) if isinstance(held, Mapping) else None
    values = [*held, "*"] if isinstance(held, list | tuple) else [held, "*"]
    granted = {role for value, role in settings().oidc_roles.items() if value in values}
    return next((role for role in reversed(Role) if role in granted), None)
