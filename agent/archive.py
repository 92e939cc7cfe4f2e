"""Finding past conversations."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from access.roles import require
from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.models import Conversation, Message, Role
from db.session import transaction

PAGE_SIZE = 20
LARGEST_PAGE = 200
MOST_WORDS = 20


@dataclass(frozen=True)
class Listing:
    items: list[Conversation]
    has_next: bool
    active_total: int
    archived_total: int


def search(
    user: str,
    text: str = "",
    *,
    archived: bool | None = False,
    page: int = 1,
    page_size: int = PAGE_SIZE,
    everyones: bool = False,
) -> Listing:
    """Conversations whose title or messages have every word, newest first.

    `archived=None` lists both kinds. Only an admin can ask for `everyones`.
    """
    require(user, Role.ADMIN if everyones else Role.VIEWER)
    if page < 1 or not 1 <= page_size <= LARGEST_PAGE:
        raise InvalidInput(
            Text("Pages start at 1 and hold up to {count} conversations.", count=LARGEST_PAGE)
        )
    conditions = [_has(word) for word in fold(text).split()[:MOST_WORDS]]
    if not everyones:
        conditions.append(Conversation.owner == user)
    totals = select(Conversation.archived, func.count()).where(*conditions)
    if archived is not None:
        conditions.append(Conversation.archived == archived)
    newest = select(Conversation).where(*conditions).order_by(Conversation.updated_at.desc())
    with transaction() as session:
        counts = dict(session.execute(totals.group_by(Conversation.archived)).all())
        items = list(session.scalars(newest.offset((page - 1) * page_size).limit(page_size + 1)))
    return Listing(
        items=items[:page_size],
        has_next=len(items) > page_size,
        active_total=counts.get(False, 0),
        archived_total=counts.get(True, 0),
    )


def _has(word: str) -> ColumnElement[bool]:
    """By substring, since Chinese has no spaces to index by and Russian words change their ends."""
    in_a_message = select(Message.id).where(
        Message.conversation_id == Conversation.id,
        Message.folded_text.contains(word, autoescape=True),
    )
    return Conversation.folded_title.contains(word, autoescape=True) | in_a_message.exists()
