from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id


class IncidentState(StrEnum):
    SUSPECTED = "suspected"
    """One look has seen it. It opens if the next does too, and is forgotten if not."""

    OPEN = "open"
    RESOLVED = "resolved"


class Incident(Base):
    __tablename__ = "incidents"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    server: Mapped[str] = mapped_column(ForeignKey("servers.id", ondelete="CASCADE"), index=True)
    state: Mapped[IncidentState] = mapped_column(default=IncidentState.SUSPECTED)
    trouble: Mapped[Json]
    """As the latest look found it: an `ops.watch.trouble.Trouble`."""

    since: Mapped[datetime] = mapped_column(default=now)
    resolved_at: Mapped[datetime | None]
    acknowledged_by: Mapped[str | None]
    snoozed_until: Mapped[datetime | None]


class LastLook(Base):
    """What a server's watch needs to remember from one look to the next."""

    __tablename__ = "last_looks"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    at: Mapped[datetime]
    memory: Mapped[Json] = mapped_column(deferred=True)


class Notice(Base):
    """A message for one address. It is stored with what it tells of, and sent from here."""

    __tablename__ = "notices"

    id: Mapped[str] = mapped_column(primary_key=True)
    """It says what is told to whom, so that nothing is told twice."""

    sealed_address: Mapped[str]
    message: Mapped[Json]
    created_at: Mapped[datetime] = mapped_column(default=now)
    due_at: Mapped[datetime | None] = mapped_column(default=now, index=True)
    """Of the next attempt. None once it is delivered, or given up."""

    attempts: Mapped[int] = mapped_column(default=0)
    problem: Mapped[Json | None]
