"""The bodies of the conversation routes."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, Discriminator, Field, StringConstraints, Tag

from agent.conversation.conversations import LONGEST_TITLE
from agent.turn.turns import LONGEST_MESSAGE


class NewConversation(BaseModel):
    title: str | None = Field(None, max_length=LONGEST_TITLE)
    environment: str | None = Field(None, max_length=LONGEST_TITLE)
    """With any bound, pydantic also refuses half a surrogate pair."""


class Conversation(BaseModel, from_attributes=True):
    id: str
    title: str
    environment: str | None
    archived: bool
    created_at: datetime
    updated_at: datetime


class Conversations(BaseModel, from_attributes=True):
    items: list[Conversation]
    has_next: bool
    active_total: int
    archived_total: int


class NewMessage(BaseModel, extra="forbid"):
    role: Literal["user", "assistant"]
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MESSAGE),
        Field(validation_alias=AliasChoices("text", "content"), description="Or `content`."),
    ]


class NewMessages(BaseModel, extra="forbid"):
    messages: list[NewMessage] = Field(min_length=1, max_length=200)


def _shape(body: object) -> str:
    """Settled first, so that an error is about the shape that the caller meant."""
    return "batch" if isinstance(body, dict) and "messages" in body else "message"


OneOrMany = Annotated[
    Annotated[NewMessages, Tag("batch")] | Annotated[NewMessage, Tag("message")],
    Discriminator(_shape),
]


class ToolCall(BaseModel):
    id: str
    tool: str
    state: str
    input: dict[str, Any]
    output: dict[str, Any] | None


class Message(BaseModel):
    id: int
    role: Literal["user", "assistant"]
    text: str
    state: str
    created_at: datetime
    tool_calls: list[ToolCall]
    attachments: list[dict[str, Any]]
    notices: list[dict[str, Any]]
    """What Dashwarden has to say about a reply: each a `code` and a `message`."""


class Messages(BaseModel):
    conversation_id: str
    items: list[Message]
    has_next: bool = False


class Activity(BaseModel):
    active: bool
    """A turn is at work."""
    queued: int
    awaiting_confirmation: bool
