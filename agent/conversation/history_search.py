"""Finding past conversations."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from access.roles import require
from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db import search_index
from db.models import Conversation, Role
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
    with transaction() as session:
        conditions = [_has(session, term) for term in _terms(text)]
        if not everyones:
            conditions.append(Conversation.owner == user)
        # One pass gives the order and both totals, as a second would repeat the search.
        query = select(Conversation.id, Conversation.archived).where(*conditions)
        found = session.connection().execute(query.order_by(Conversation.updated_at.desc())).all()
        ids = [key for key, is_archived in found if archived in (None, is_archived)]
        shown = ids[(page - 1) * page_size : page * page_size]
        items = session.scalars(select(Conversation).where(Conversation.id.in_(shown)))
        archived_total = sum(is_archived for _key, is_archived in found)
        return Listing(
            items=sorted(items, key=lambda item: shown.index(item.id)),
            has_next=len(ids) > page * page_size,
            active_total=len(found) - archived_total,
            archived_total=archived_total,
        )


def recent(user: str, count: int) -> list[Conversation]:
    """The newest active ones. Every run of the Chat page asks, so it counts nothing."""
    query = select(Conversation).filter_by(owner=require(user).name, archived=False)
    with transaction() as session:
        return list(session.scalars(query.order_by(Conversation.updated_at.desc()).limit(count)))


def _terms(text: str) -> list[str]:
    """Text that is all punctuation is still looked for, in titles."""
    return search_index.terms(text, in_query=True)[:MOST_WORDS] or fold(text).split()[:1]


def _has(session: Session, term: str) -> ColumnElement[bool]:
    in_title = Conversation.folded_title.contains(term, autoescape=True)
    if not term.isalnum():
        return in_title
    return in_title | Conversation.id.in_(search_index.conversations_with(session, term))
