"""Full-text search of conversations, alike on SQLite's FTS5 and PostgreSQL's GIN.

We split words ourselves, because neither database handles Chinese or folds case as we do. A word is
indexed once for each conversation, so that even the commonest matches few rows.
"""

import re

from sqlalchemy import ColumnElement, Select, cast, column, func, literal_column, select, table
from sqlalchemy.orm import Session

from core.names import fold
from db.models import SearchTerms

CHINESE = r"\u3400-\u9fff"
WORD = re.compile(rf"(?P<chinese>[{CHINESE}]+)|[^\W_{CHINESE}]+")
LONGEST_TERM = 40


def terms(text: str, *, in_query: bool = False) -> list[str]:
    """Chinese has no spaces, so each of its characters gives a term together with the next."""
    found = []
    for word in WORD.finditer(fold(text)):
        # In a query the last character alone would add nothing, and match very much.
        starts = range(len(word[0]) - in_query) if word["chinese"] else []
        found += [word[0][at : at + 2] for at in starts] or [word[0][:LONGEST_TERM]]
    return list(dict.fromkeys(found))


def add(session: Session, conversation_id: str, text: str) -> None:
    if found := terms(text):
        rows = session.scalars(select(SearchTerms.terms).filter_by(conversation_id=conversation_id))
        known = set(" ".join(rows).split())
        if new := [term for term in found if term not in known]:
            session.add(SearchTerms(conversation_id=conversation_id, terms=" ".join(new)))


def conversations_with(session: Session, term: str) -> Select[str]:
    """Those with a word that starts so, since Russian words change their ends."""
    matches: ColumnElement[bool]
    if session.get_bind().dialect.name == "sqlite":
        index = table("search_index", column("rowid"), column("search_index"))
        found = select(index.c.rowid).where(index.c.search_index.match(f'"{term}"*'))
        matches = SearchTerms.id.in_(found)
    else:
        from sqlalchemy.dialects.postgresql import TSQUERY

        # For a common word the planner would compute every row's vector, which takes seconds.
        session.execute(select(func.set_config("enable_seqscan", "off", True)))
        vector = func.array_to_tsvector(
            func.string_to_array(SearchTerms.terms, literal_column("' '"))
        )
        matches = vector.bool_op("@@")(cast(f"'{term}':*", TSQUERY))
    return select(SearchTerms.conversation_id).where(matches)
