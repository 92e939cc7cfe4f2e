from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id
from db.models.access import Role


class ChangeState(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    SCHEDULED = "scheduled"
    APPLYING = "applying"
    APPLIED = "applied"
    ROLLED_BACK = "rolled_back"
    FAILED = "failed"
    # These four end a change before anything is written.
    DENIED = "denied"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    STALE = "stale"


class Change(Base):
    """A line of the ledger. Its id is the confirmation id before the decision, too."""

    __tablename__ = "changes"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    state: Mapped[ChangeState] = mapped_column(default=ChangeState.PENDING, index=True)
    call_id: Mapped[str] = mapped_column(index=True)
    tool: Mapped[str]
    arguments: Mapped[Json]
    conversation_id: Mapped[str | None] = mapped_column(index=True)
    environment: Mapped[str | None]
    server: Mapped[str | None]
    """The one that the environment was when this was planned. None if that is not known."""
    other_servers: Mapped[list[str]] = mapped_column(default=list, server_default="[]")
    """Those to which a release writes besides."""

    release: Mapped[str | None] = mapped_column(index=True)
    """The id of the change of which this is a part. People know only that one."""

    executor: Mapped[str | None]
    """None when a call that changes nothing was only held for confirmation."""
    undoes: Mapped[str | None] = mapped_column(index=True)
    least_role: Mapped[Role] = mapped_column(server_default=Role.OPERATOR.value)
    """The plan's, kept here so that pages need not load that."""
    plan: Mapped[Json] = mapped_column(deferred=True)
    plan_hash: Mapped[str]
    snapshot: Mapped[Json | None] = mapped_column(deferred=True)
    result: Mapped[Json | None]
    requester: Mapped[str] = mapped_column(ForeignKey("users.name"))
    waits_for_another: Mapped[bool]
    decider: Mapped[str | None] = mapped_column(ForeignKey("users.name"))
    decided_at: Mapped[datetime | None]
    reason: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)
    expires_at: Mapped[datetime]
    due_at: Mapped[datetime | None]
    """Set once it has been scheduled."""

    watched_until: Mapped[datetime | None]
    """Set when one of its writes was given up for lost, and so may yet land."""
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
