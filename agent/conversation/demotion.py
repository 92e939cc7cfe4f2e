"""What somebody who was demoted still reads of their conversations: their own words.

An answer can repeat any result before it in a model's words, and those cannot be redacted. So all
that was written for a role which reads more is closed, to them and to the model that answers them.
"""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, select

from access.readers import reads_as_much
from core.text import tr
from db.models import Conversation, Message, Role, User
from db.session import transaction


def owners_role(conversation_id: str) -> Role:
    query = select(User.role).join(Conversation).where(Conversation.id == conversation_id)
    with transaction() as session:
        return session.scalar(query) or Role.VIEWER


def closed_to(role: Role) -> ColumnElement[bool]:
    """Return the condition for the messages that this role may not read."""
    wider = [other for other in Role if not reads_as_much(role, other)]
    return (Message.role != "user") & Message.written_for.in_(wider)


def has_closed(conversation_id: str, role: Role) -> bool:
    query = select(Message.id).filter_by(conversation_id=conversation_id).where(closed_to(role))
    with transaction() as session:
        return session.scalar(query.limit(1)) is not None


def shown_to(role: Role, messages: Iterable[Message]) -> list[Message]:
    """Return the messages, with a notice that is never stored in the place of each closed one."""
    return [
        each if each.role == "user" or reads_as_much(role, each.written_for) else _notice(each)
        for each in messages
    ]


def _notice(message: Message) -> Message:
    kept = ("id", "conversation_id", "turn_id", "role", "state", "written_for", "created_at")
    return Message(
        **{column: getattr(message, column) for column in kept},
        text=tr("This answer was written for a role that may read more, so it is not shown."),
        from_model=False,
        reasoning={},
        suggestions=[],
        attachments=[],
    )
