from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id


class JobState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Job(Base):
    """A long call as people see it. DBOS keeps its own record of the steps, under the same id."""

    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    state: Mapped[JobState] = mapped_column(default=JobState.QUEUED, index=True)
    tool: Mapped[str]
    arguments: Mapped[Json]
    user: Mapped[str] = mapped_column(ForeignKey("users.name"))
    language: Mapped[str] = mapped_column(default="en")
    call_id: Mapped[str | None] = mapped_column(index=True)
    conversation_id: Mapped[str | None] = mapped_column(index=True)
    schedule_id: Mapped[str | None] = mapped_column(index=True)
    inline: Mapped[bool] = mapped_column(default=False)
    """A command runs it, so no server takes it up."""
    detached: Mapped[bool] = mapped_column(default=False)
    """Its caller has stopped waiting, and is to be told of the result."""
    private: Mapped[bool] = mapped_column(default=False)
    """It uses its user's own sign-in or role, so its result is for nobody else."""
    done: Mapped[int] = mapped_column(default=0)
    total: Mapped[int] = mapped_column(default=0)
    summary: Mapped[Json | None]
    outcome: Mapped[Json | None] = mapped_column(deferred=True)
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)
    finished_at: Mapped[datetime | None]


class Schedule(Base):
    __tablename__ = "schedules"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    tool: Mapped[str]
    arguments: Mapped[Json]
    cron: Mapped[str]
    time_zone: Mapped[str]
    encrypted_webhook: Mapped[str | None]
    owner: Mapped[str] = mapped_column(ForeignKey("users.name"))
    language: Mapped[str]
    next_run_at: Mapped[datetime | None]
    """None while it is paused."""
    delivery_problem: Mapped[Json | None]
    """Why the webhook did not get the last message, until it gets one."""
    delivery_failed_at: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
