from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from core.clock import now
from core.names import fold
from db.columns import Base, Json, new_uuid
from db.models.access import Role


class Conversation(Base):
    __tablename__ = "conversations"
    __table_args__ = (Index(None, "owner", "archived", "updated_at"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_uuid)
    owner: Mapped[str] = mapped_column(ForeignKey("users.name"))
    title: Mapped[str] = mapped_column(default="")
    folded_title: Mapped[str] = mapped_column(default="")
    """What a search reads: SQLite ignores letter case in ASCII only."""
    archived: Mapped[bool] = mapped_column(default=False)
    environment: Mapped[str | None]
    settings: Mapped[Json] = mapped_column(default=dict)
    summary: Mapped[str] = mapped_column(default="")
    summarised_through: Mapped[int] = mapped_column(default=0)
    """The last message that the model now gets as part of the summary."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    updated_at: Mapped[datetime] = mapped_column(default=now)

    @validates("title")
    def _keep_searchable(self, _key: str, title: str) -> str:
        self.folded_title = fold(title)
        return title


class TurnState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    PAUSED = "paused"
    DONE = "done"
    STOPPED = "stopped"
    FAILED = "failed"


class Turn(Base):
    """One request and all the work on it. Its id also names its checkpoint thread."""

    __tablename__ = "turns"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_uuid)
    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id"), index=True)
    state: Mapped[TurnState] = mapped_column(default=TurnState.QUEUED, index=True)
    text: Mapped[str]
    command: Mapped[Json | None]
    """The tool and arguments, when a form or a button chose them and nothing is left to route."""
    attachments: Mapped[list[Json]] = mapped_column(default=list)
    """The `id`, `name` and `size` of each file, which wait here while the message is queued."""
    silent: Mapped[bool] = mapped_column(default=False)
    """It adds no message from the user: it retries a failed turn, or brings a job's result."""
    language: Mapped[str]
    origin: Mapped[str | None]
    """The browser tab that sent it."""
    stop_requested: Mapped[bool] = mapped_column(default=False)
    confirmation_id: Mapped[str | None]
    """What a paused turn waits for."""
    direct: Mapped[str | None]
    """The tool, if the message was a command."""
    offered: Mapped[list[str]] = mapped_column(default=list)
    misses: Mapped[list[str]] = mapped_column(default=list)
    """Tools that the model called although the router had not offered them."""
    input_tokens: Mapped[int] = mapped_column(default=0)
    output_tokens: Mapped[int] = mapped_column(default=0)
    error: Mapped[Json | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class MessageState(StrEnum):
    COMPLETE = "complete"
    CUT_OFF = "cut_off"


class Message(Base):
    __tablename__ = "messages"

    id: Mapped[int] = mapped_column(primary_key=True)
    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id"), index=True)
    turn_id: Mapped[str] = mapped_column(ForeignKey("turns.id"), index=True)
    role: Mapped[str]
    """`user` or `assistant`. Tool results are kept with their calls, never as messages."""
    text: Mapped[str] = mapped_column(default="")
    state: Mapped[MessageState] = mapped_column(default=MessageState.COMPLETE)
    from_model: Mapped[bool] = mapped_column(default=False)
    written_for: Mapped[Role] = mapped_column(server_default=Role.VIEWER.value)
    """The role that the conversation's owner had. Its text and results hold what that may read."""
    reasoning: Mapped[Json] = mapped_column(default=dict)
    """Fields that the provider sent beside the text and wants back."""
    notices: Mapped[list[Json]] = mapped_column(default=list, server_default="[]")
    """What Dashwarden says beside a model's words. Each has a `code` and a `message`."""
    suggestions: Mapped[list[str]] = mapped_column(default=list)
    """Tools to show as buttons."""
    attachments: Mapped[list[Json]] = mapped_column(default=list)
    created_at: Mapped[datetime] = mapped_column(default=now)

    calls: Mapped[list["ToolCall"]] = relationship(order_by="ToolCall.position", lazy="selectin")


class SearchTerms(Base):
    """The words that one message added to its conversation. The migration puts an index on them."""

    __tablename__ = "search_terms"

    id: Mapped[int] = mapped_column(primary_key=True)
    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id"), index=True)
    terms: Mapped[str]


class CallState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    WAITING = "waiting"
    NEEDS_INPUT = "needs_input"
    DONE = "done"
    REFUSED = "refused"
    FAILED = "failed"
    CUT_OFF = "cut_off"


class ToolCall(Base):
    """A call and its result share a row, so no transcript can hold one without the other."""

    __tablename__ = "tool_calls"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_uuid)
    message_id: Mapped[int] = mapped_column(ForeignKey("messages.id"), index=True)
    position: Mapped[int]
    provider_id: Mapped[str | None]
    """The model's own id for the call, which may be missing or repeated."""
    provider_fields: Mapped[Json] = mapped_column(default=dict)
    tool: Mapped[str]
    arguments: Mapped[Json]
    state: Mapped[CallState] = mapped_column(default=CallState.QUEUED)
    outcome: Mapped[Json | None]


class StoredEvent(Base):
    __tablename__ = "events"
    # Watchers remember the last number that they saw, so a pruned one must never come back.
    __table_args__ = (Index(None, "conversation_id", "number"), {"sqlite_autoincrement": True})

    number: Mapped[int] = mapped_column(primary_key=True)
    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id"))
    turn_id: Mapped[str]
    type: Mapped[str]
    payload: Mapped[Json]
    at: Mapped[datetime] = mapped_column(default=now, index=True)
