"""A whole conversation, for reading elsewhere."""

import json

from sqlalchemy import func, select

from access import audit
from access.readers import role_of
from agent.conversation import conversations, demotion, transcript
from agent.conversation.markdown import fenced, formatted, literal
from core.formats import day_and_time
from core.text import Text, as_data, language, localised, tr
from db.columns import Json
from db.models import Message, MessageState, Role, Turn
from db.session import transaction

FORMAT_VERSION = 1


def usage(conversation_id: str) -> dict[str, int]:
    """Tokens as the provider reported them."""
    query = select(func.sum(Turn.input_tokens), func.sum(Turn.output_tokens))
    with transaction() as session:
        sent, received = session.execute(query.where(Turn.conversation_id == conversation_id)).one()
    return {"input_tokens": sent or 0, "output_tokens": received or 0}


def audit_rows(conversation_id: str, role: Role) -> list[Json]:
    """Return its entries. Their details hold calls' arguments, and are closed when those are."""
    is_closed = demotion.has_closed(conversation_id, role)
    return [
        {
            "at": e.at,
            "user": e.user,
            "action": e.action,
            "details": {} if is_closed else audit.details_of(e),
        }
        for e in audit.of_conversation(conversation_id)
    ]


def describe(message: Message) -> Json:
    return {
        "id": message.id,
        "role": message.role,
        "text": message.text,
        "state": message.state,
        "notices": [n | {"message": Text.load(n["message"])} for n in message.notices],
        "created_at": message.created_at,
        "attachments": message.attachments,
        "tool_calls": [
            {
                "id": call.id,
                "tool": call.tool,
                "state": call.state,
                "input": as_data(call.arguments),
                "output": outcome.public() if (outcome := transcript.outcome_of(call)) else None,
            }
            for call in message.calls
        ],
    }


def as_json(user: str, conversation_id: str) -> str:
    conversation, role = conversations.readable(user, conversation_id), role_of(user)
    return _dump(
        {
            "version": FORMAT_VERSION,
            "id": conversation.id,
            "title": conversation.title,
            "owner": conversation.owner,
            "archived": conversation.archived,
            "created_at": conversation.created_at,
            "usage": usage(conversation.id),
            "messages": [
                describe(each) for each in transcript.messages(conversation.id, role=role)
            ],
            "audit": audit_rows(conversation.id, role),
        }
    )


def as_markdown(user: str, conversation_id: str) -> str:
    conversation = conversations.readable(user, conversation_id)
    parts = [f"# {literal(conversation.title)}"]
    for message in transcript.messages(conversation.id, role=role_of(user)):
        speaker = conversation.owner if message.role == "user" else "Dashwarden"
        at = day_and_time(message.created_at, language.get(), "%H:%M UTC")
        parts.append(f"## {literal(speaker)}, {at}")
        parts.append((formatted if message.from_model else literal)(message.text))
        if names := [file["name"] for file in message.attachments]:
            parts.append(literal(tr("Attached: {names}", names=names)))
        if message.state is MessageState.CUT_OFF:
            parts.append(f"*{tr('This reply was cut off.')}*")
        parts += [f"> {literal(str(Text.load(each['message'])))}" for each in message.notices]
        parts += [fenced(_dump(call), "json") for call in describe(message)["tool_calls"]]
    return "\n\n".join(filter(None, parts)) + "\n"


def _dump(value: Json) -> str:
    return json.dumps(localised(value), ensure_ascii=False, indent=2)
