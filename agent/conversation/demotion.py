"""What somebody who was demoted still reads of their conversations: their own words.

An answer can repeat any result before it in a model's words, and those cannot be redacted. So all
that was written for a role which reads more is closed, to them and to the model that answers them.
"""

from collections.abc import Iterable
from itertools import groupby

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
    """Return the messages with each closed one emptied, and a notice for each run of those."""

    def is_closed(message: Message) -> bool:
        return message.role != "user" and not reads_as_much(role, message.written_for)

    shown: list[Message] = []
    for closed, run in groupby(messages, is_closed):
        shown += [_emptied(each) if closed else each for each in run]
        if closed:
            shown[-1].text = tr(
                "This answer was written for a role that may read more, so it is not shown."
            )
    return shown


def _emptied(message: Message) -> Message:
    """Return a copy, which is never stored."""
    kept = ("id", "conversation_id", "turn_id", "role", "state", "written_for", "created_at")
    return Message(
        **{column: getattr(message, column) for column in kept},
        text="",
        from_model=False,
        reasoning={},
        notices=[],
        suggestions=[],
        attachments=[],
    )
