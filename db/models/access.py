from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id


class Role(StrEnum):
    """In rising order: each may do all that the ones before it may."""

    VIEWER = "viewer"
    OPERATOR = "operator"
    ADMIN = "admin"

    def covers(self, other: "Role") -> bool:
        order = list(Role)
        return order.index(self) >= order.index(other)


class User(Base):
    __tablename__ = "users"

    name: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[Role]
    password_hash: Mapped[str | None]
    """None under single sign-on, and for the built-in admin, which can never sign in."""
    disabled: Mapped[bool] = mapped_column(default=False)
    session_stamp: Mapped[str] = mapped_column(default=short_id)
    """Part of every sign-in cookie. Replacing it revokes them all."""
    failed_sign_ins: Mapped[int] = mapped_column(default=0)
    locked_until: Mapped[datetime | None]
    sso_subject: Mapped[str | None] = mapped_column(unique=True)
    """The issuer and the subject, for somebody who signs in through OpenID Connect."""
    sso_issued_at: Mapped[datetime | None]
    """When the provider last vouched for them."""
    revoked_at: Mapped[datetime | None]
    language: Mapped[str | None]
    defaults: Mapped[Json] = mapped_column(default=dict)
    """The settings with which this user's new conversations start."""
    created_at: Mapped[datetime] = mapped_column(default=now)

    def revoke_sign_ins(self) -> None:
        self.session_stamp, self.revoked_at = short_id(), now()


class ApiToken(Base):
    """The token itself is signed and not stored. It works for as long as this row exists."""

    __tablename__ = "api_tokens"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    user: Mapped[str] = mapped_column(ForeignKey("users.name"), index=True)
    name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    expires_at: Mapped[datetime]


class AuditEntry(Base):
    __tablename__ = "audit"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(index=True)
    user: Mapped[str]
    action: Mapped[str]
    conversation_id: Mapped[str | None] = mapped_column(index=True)
    environment: Mapped[str | None]
    details: Mapped[Json]
    folded_text: Mapped[str] = mapped_column(deferred=True)
    """What a search reads."""
    digest: Mapped[str]
    """Covers this entry and the digest of the one before it."""
