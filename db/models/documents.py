from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id


class Document(Base):
    """An attachment or a runbook. Its content is in the home folder, under its id."""

    __tablename__ = "documents"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    name: Mapped[str]
    handle: Mapped[str] = mapped_column(default="")
    """What its tables are called in SQL. No two in a conversation have the same."""
    kind: Mapped[str]
    size: Mapped[int]
    uploader: Mapped[str] = mapped_column(ForeignKey("users.name"))
    conversation_id: Mapped[str | None] = mapped_column(ForeignKey("conversations.id"), index=True)
    """None for a runbook, and for a file whose message has not been sent yet."""
    is_runbook: Mapped[bool] = mapped_column(default=False)
    choices: Mapped[Json] = mapped_column(default=dict)
    """How it is to be read, where somebody has settled that."""
    created_at: Mapped[datetime] = mapped_column(default=now)
