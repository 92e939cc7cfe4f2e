"""Tokens for the HTTP API: a user's own, and the one that a calling service gets for its secret."""

import hmac
from datetime import timedelta
from enum import StrEnum
from typing import Any

import jwt
from sqlalchemy import select

from access import audit
from access.roles import BUILT_IN_ADMIN, require
from core import vault
from core.clock import now
from core.errors import InvalidInput, NotFound, Refused
from core.settings import settings
from core.text import Text
from db.columns import short_id
from db.models import ApiToken, Role, User
from db.session import transaction

SERVICE_ROLE = "agent"
SERVICE_TERM = timedelta(hours=24)
MOST_DAYS = 3650
MCP_PREFIX = "mcp-"
"""Starts the id of a token with that scope. The id is both stored and signed."""


class BadCredentials(Refused):
    code = "BAD_CREDENTIALS"


class Scope(StrEnum):
    """What a user's token opens. Never both: conversations hold the rows that MCP may withhold."""

    CONVERSATIONS = "conversations"
    MCP = "mcp"

    @classmethod
    def of(cls, token_id: str) -> "Scope":
        return cls.MCP if token_id.startswith(MCP_PREFIX) else cls.CONVERSATIONS


SCOPE_NAMES = {Scope.CONVERSATIONS: Text("Conversations"), Scope.MCP: Text("Tools, over MCP")}


def issue(user: str, name: str, days: int = 90, scope: Scope = Scope.CONVERSATIONS) -> str:
    """The token, which cannot be shown again."""
    if not name.strip() or not 1 <= days <= MOST_DAYS:
        raise InvalidInput(
            Text(
                "Give the token a name, and make it valid for 1 to {count:# day|# days}.",
                count=MOST_DAYS,
            )
        )
    expires_at = now() + timedelta(days=days)
    token_id = MCP_PREFIX + short_id() if scope is Scope.MCP else short_id()
    row = ApiToken(id=token_id, user=require(user).name, name=name.strip(), expires_at=expires_at)
    with transaction() as session:
        audit.record(session, user, "token_issued", name=row.name, id=row.id, scope=scope)
        session.add(row)
    return jwt.encode({"sub": row.user, "jti": row.id, "exp": expires_at}, _user_key())


def of_user(user: str) -> list[ApiToken]:
    query = select(ApiToken).filter_by(user=user).order_by(ApiToken.created_at)
    with transaction() as session:
        return list(session.scalars(query))


def revoke(by: str, token_id: str) -> None:
    """One's own, or anybody's as an admin."""
    is_admin = require(by).role is Role.ADMIN
    with transaction() as session:
        row = session.get(ApiToken, token_id)
        if row is None or not (is_admin or row.user == by):
            raise NotFound(Text("There is no token {id}.", id=token_id))
        audit.record(session, by, "token_revoked", name=row.name, id=row.id, owner=row.user)
        session.delete(row)


def holder(token: str, scope: Scope = Scope.CONVERSATIONS) -> User:
    token_id = _claims(token, _user_key()).get("jti", "")
    query = select(User).join(ApiToken).where(User.disabled.is_(False))
    with transaction() as session:
        user = session.scalar(query.where(ApiToken.id == token_id))
    if user is None:
        raise BadCredentials(
            Text("A user's token is missing, expired or revoked. Issue one in Settings.")
        )
    if Scope.of(token_id) is not scope:
        raise Refused(
            Text(
                "This needs a token with the scope {scope}. Issue one in Settings.",
                scope=scope.value,
            )
        )
    return user


def for_service(secret: str) -> str:
    if (expected := _service_secret()) is None:
        raise NotFound(Text("Service tokens are off. Set SERVICE_TOKEN_SECRET to turn them on."))
    if not hmac.compare_digest(secret.encode(errors="replace"), expected.encode()):
        raise BadCredentials(Text("The service secret is wrong."))
    with transaction() as session:
        audit.record(session, BUILT_IN_ADMIN, "service_token_issued")
    claims = {"sub": "service", "role": SERVICE_ROLE, "iat": now(), "exp": now() + SERVICE_TERM}
    return jwt.encode(claims, _service_key(expected))


def is_service(token: str) -> bool:
    secret = _service_secret()
    return secret is not None and _claims(token, _service_key(secret)).get("role") == SERVICE_ROLE


def _claims(token: str, key: str) -> dict[str, Any]:
    try:
        return jwt.decode(token, key, algorithms=["HS256"], leeway=5)
    except jwt.InvalidTokenError:
        return {}


def _service_secret() -> str | None:
    secret = settings().service_token_secret
    return secret.get_secret_value() if secret else None


def _service_key(secret: str) -> str:
    """Changing the secret therefore revokes every service token."""
    return vault.derived_key(f"service token {secret}")


def _user_key() -> str:
    return vault.derived_key("user token")
