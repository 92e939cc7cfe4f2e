"""Finding the result of an earlier call in one's own conversation, or over MCP."""

from datetime import timedelta
from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select

from access.readers import reads_as_much, role_of
from access.roles import require
from core import kept_files
from core.errors import NotFound, Refused
from core.text import Text, jsonable
from db.columns import Json, short_id
from db.models import Conversation, Message, Role, ToolCall
from db.session import transaction
from tools.calls import Outcome
from tools.catalogue import catalogue
from tools.compact import READ_RESULT
from tools.contents import Contents
from tools.spec import Context

MOST_SEARCHED = 30
NO_FINDINGS = (READ_RESULT, "show_capabilities")
"""Somebody who asks for more twice means the same result both times."""

FOLDER = "results"
KEPT_FOR = timedelta(hours=1)


class _Kept(BaseModel):
    version: Literal[1] = 1
    tool: str
    outcome: Json
    written_for: Role


def name_of(call: ToolCall) -> str:
    return call.id[:8]


def keep(user: str, tool: str, outcome: Outcome) -> str:
    """Store a result that belongs to no conversation, and return its name."""
    kept = _Kept(tool=tool, outcome=jsonable(outcome), written_for=role_of(user))
    name = short_id()[:8]
    prune()  # Over a pipe, no console may be running to do it.
    kept_files.write(_folder(user) / name, kept.model_dump_json().encode())
    return name


def prune() -> None:
    kept_files.prune(FOLDER, KEPT_FOR)


def find(context: Context, name: str | None) -> tuple[ToolCall, Contents]:
    """The newest call whose result has a table, of all or of those so named.

    A model gets it without withheld rows, so that not even a query's error can quote one.
    """
    # A client's model reads what it was given, and nothing of its user's conversations.
    is_client = context.by_model and not context.conversation_id
    calls = _kept(context, name) if is_client else _of_conversations(context, name)
    for call in sorted(
        calls, key=lambda call: (call.tool in NO_FINDINGS, call.tool == READ_RESULT)
    ):
        outcome = Outcome.model_validate(call.outcome)
        if (whole := Contents.of(outcome)).tables:
            if not reads_as_much(role_of(context.user), calls[call]):
                raise Refused(
                    Text(
                        "This answer was written for a role that may read more, so it is not shown."
                    )
                )
            if call.tool in catalogue():
                require(context.user, catalogue()[call.tool].role)
            if any(table.is_data for table in whole.tables.values()) and context.by_model:
                return call, Contents.of(outcome.for_model())
            return call, whole
    raise NotFound(
        Text("There is no such result with a table in this conversation. Run its tool again.")
    )


def _of_conversations(context: Context, name: str | None) -> dict[ToolCall, Role]:
    query = (
        select(ToolCall, Message.written_for)
        .join_from(ToolCall, Message)
        .join(Conversation)
        .where(Conversation.owner == context.user)
        .order_by(Message.id.desc(), ToolCall.position.desc())
        .limit(MOST_SEARCHED)
    )
    if context.conversation_id or not name:
        query = query.where(Conversation.id == context.conversation_id)
    if name:
        query = query.where(ToolCall.id.startswith(name, autoescape=True) | (ToolCall.tool == name))
    with transaction() as session:
        return {call: role for call, role in session.execute(query) if call.outcome}


def _kept(context: Context, name: str | None) -> dict[ToolCall, Role]:
    """Only by name. Small results are not kept, so the newest here need not be the latest."""
    paths = _folder(context.user).glob("[!.]*")
    if not (path := next((each for each in paths if each.name == name), None)):
        return {}
    kept = _Kept.model_validate_json(path.read_bytes())
    return {ToolCall(id=path.name, tool=kept.tool, outcome=kept.outcome): kept.written_for}


def _folder(user: str) -> Path:
    return kept_files.folder_of(user, FOLDER)
