"""A user's own conversations. Not even an admin's token opens somebody else's."""

from typing import Annotated

from fastapi import APIRouter, Body, Query

from agent.conversation import conversations, export, history_search, transcript
from agent.turn import turns
from agent.turn.open_turns import OpenTurns
from api import schemas
from api.auth import Caller, problems
from core.errors import NotFound, Refused
from core.text import Text, localised
from db.models import Conversation, Message

router = APIRouter(
    prefix="/api/assistant",
    tags=["conversations"],
    responses=problems(
        {
            401: "No valid token",
            403: "The conversation is somebody else's, or the token has another scope",
            404: "The conversation is unknown or, for a write, archived",
            422: "A bad page or body",
        }
    ),
)

Page = Annotated[int, Query(ge=1, le=1_000_000)]
PageSize = Annotated[int, Query(ge=1, le=history_search.LARGEST_PAGE)]


@router.post("/conversations", status_code=201)
def create_conversation(
    user: Caller, body: schemas.NewConversation | None = None
) -> schemas.Conversation:
    body = body or schemas.NewConversation()
    created = conversations.create(user, environment=body.environment, title=body.title or "")
    return schemas.Conversation.model_validate(created)


@router.get("/conversations")
def list_conversations(
    user: Caller,
    page: Page = 1,
    page_size: PageSize = history_search.PAGE_SIZE,
    search: str = "",
    include_archived: bool = False,
) -> schemas.Conversations:
    """Newest first. `search` looks through titles and messages."""
    archived = None if include_archived else False
    listing = history_search.search(user, search, archived=archived, page=page, page_size=page_size)
    return schemas.Conversations.model_validate(listing)


@router.get("/history")
def history(
    user: Caller, conversation_id: str, page: Page = 1, page_size: PageSize = 50
) -> schemas.Messages:
    """Oldest first, with tool calls and attachments."""
    _own(user, conversation_id)
    found = transcript.page(conversation_id, (page - 1) * page_size, page_size + 1)
    return _messages(conversation_id, found[:page_size], has_next=len(found) > page_size)


@router.post("/conversations/{conversation_id}/messages", status_code=201)
def append_messages(
    user: Caller, conversation_id: str, body: Annotated[schemas.OneOrMany, Body()]
) -> schemas.Messages:
    """Store text as it is. No turn starts, and nothing in it is run."""
    _check_open(user, conversation_id)
    given = body.messages if isinstance(body, schemas.NewMessages) else [body]
    added = turns.append(user, conversation_id, [(each.role, each.text) for each in given])
    return _messages(conversation_id, added)


@router.get("/conversations/{conversation_id}/active")
def activity(user: Caller, conversation_id: str) -> schemas.Activity:
    _own(user, conversation_id)
    open_turns = OpenTurns.of(conversation_id)
    return schemas.Activity(
        active=open_turns.next_turn is not None,
        queued=len(open_turns.queued),
        awaiting_confirmation=bool(open_turns.pending),
    )


@router.delete("/conversations/{conversation_id}")
def archive_conversation(user: Caller, conversation_id: str) -> schemas.Conversation:
    """Archive it. Its turn is stopped, and what waits for confirmation is withdrawn."""
    _check_open(user, conversation_id)
    turns.archive(user, conversation_id)
    return schemas.Conversation.model_validate(_own(user, conversation_id))


def _own(user: str, conversation_id: str) -> Conversation:
    conversation = conversations.readable(user, conversation_id)
    if conversation.owner != user:
        raise Refused(Text("This conversation belongs to somebody else."))
    return conversation


def _check_open(user: str, conversation_id: str) -> None:
    if _own(user, conversation_id).archived:
        raise NotFound(Text("This conversation is archived. Restore it to go on."))


def _messages(
    conversation_id: str, found: list[Message], *, has_next: bool = False
) -> schemas.Messages:
    items = localised(list(map(export.describe, found)))
    return schemas.Messages(conversation_id=conversation_id, items=items, has_next=has_next)
