"""Finding past conversations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import Session

from access.readers import reads_everything
from access.roles import require
from agent.conversation import demotion
from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db import search_index
from db.models import Conversation, Message, Role, ToolCall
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
    """Conversations whose title, messages or results have every word, newest first.

    `archived=None` lists both kinds. Only an admin can ask for `everyones`.
    """
    role = require(user, Role.ADMIN if everyones else Role.VIEWER).role
    if page < 1 or not 1 <= page_size <= LARGEST_PAGE:
        raise InvalidInput(
            Text(
                "Pages start at 1 and hold up to {count:# conversation|# conversations}.",
                count=LARGEST_PAGE,
            )
        )
    with transaction() as session:
        conditions = [_has(session, term, role) for term in terms_of(text)]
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


def index_results(conversation_id: str, calls: Sequence[ToolCall]) -> None:
    """For the end of a turn, when it is settled what is kept of its results."""
    for call in calls:
        text = "\n".join(search_index.lines_of_result(call.outcome))
        with transaction() as session:
            search_index.add(session, conversation_id, text)


def best_line(user: str, conversation: Conversation, terms: Sequence[str]) -> str | None:
    """The first line with the most of the terms. None if only the title has any."""
    role = require(user, Role.VIEWER if conversation.owner == user else Role.ADMIN).role
    best, most = None, 0
    with transaction() as session:
        for line in _lines(session, conversation.id, role):
            if (count := _count(line, terms)) > most:
                best, most = line, count
            if most == len(terms):
                break
    return best


def terms_of(text: str) -> list[str]:
    """Text that is all punctuation is still looked for, in titles."""
    return search_index.terms(text, in_query=True)[:MOST_WORDS] or fold(text).split()[:1]


def _has(session: Session, term: str, role: Role) -> ColumnElement[bool]:
    in_title = Conversation.folded_title.contains(term, autoescape=True)
    if not term.isalnum():
        return in_title
    inside = Conversation.id.in_(search_index.conversations_with(session, term))
    # The index does not say in which message a word stood, and a match would give it away.
    closed = exists().where(Message.conversation_id == Conversation.id, demotion.closed_to(role))
    return in_title | (inside if reads_everything(role) else inside & ~closed)


def _lines(session: Session, conversation_id: str, role: Role) -> Iterator[str]:
    """Results are much the larger, so they are read only if the messages will not do."""
    here = (Message.conversation_id == conversation_id) & ~demotion.closed_to(role)
    for text in session.scalars(select(Message.text).where(here).order_by(Message.id)).all():
        yield from text.splitlines()
    outcomes = select(ToolCall.outcome).join(Message).where(here).order_by(Message.id)
    for outcome in session.scalars(outcomes).all():
        yield from search_index.lines_of_result(outcome)


def _count(line: str, terms: Sequence[str]) -> int:
    folded = fold(line)
    return sum(term in folded and bool(search_index.spans(folded, [term])) for term in terms)
