"""Full-text search of conversations, alike on SQLite's FTS5 and PostgreSQL's GIN.

We split words ourselves, because neither database handles Chinese or folds case as we do. A word is
indexed once for each conversation, so that even the commonest matches few rows.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, cast, column, func, literal_column, select, table
from sqlalchemy.orm import Session

from core.names import fold
from core.text import localised
from db.columns import Json
from db.models import SearchTerms

CHINESE = r"\u3400-\u9fff"
WORD = re.compile(rf"(?P<chinese>[{CHINESE}]+)|[^\W_{CHINESE}]+")
LONGEST_TERM = 40
LONGEST_RESULT = 50_000
"""In characters. Each new message is compared with all the words of its conversation."""
NOT_WORDS = re.compile(r"https?://|\d{4}-\d\d-\d\dT\d|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$")
"""Addresses, times and UUIDs."""


def terms(text: str, *, in_query: bool = False) -> list[str]:
    """Chinese has no spaces, so each of its characters gives a term together with the next."""
    found = []
    for word in WORD.finditer(fold(text)):
        # In a query the last character alone would add nothing, and match very much.
        starts = range(len(word[0]) - in_query) if word["chinese"] else []
        found += [word[0][at : at + 2] for at in starts] or [word[0][:LONGEST_TERM]]
    return list(dict.fromkeys(found))


def spans(text: str, wanted: Sequence[str]) -> list[tuple[int, int]]:
    """Where the text has words that a search for these terms finds. Chinese ones may overlap."""
    found = []
    for word in WORD.finditer(text):
        if word["chinese"]:
            starts = range(word.start(), word.end())
            found += [(at, at + len(t)) for at in starts for t in wanted if text.startswith(t, at)]
        elif fold(word[0]).startswith(tuple(wanted)):
            found.append(word.span())
    return found


def lines_of_result(outcome: Json | None) -> Iterator[str]:
    """What can be found of a stored outcome: its summary, and a line for each row or value."""
    room = LONGEST_RESULT
    for line in _lines(localised([outcome["summary"], outcome["data"]] if outcome else [])):
        yield line[:room]
        if (room := room - len(line)) <= 0:
            return


def _lines(value: Any) -> Iterator[str]:
    """Names are looked for. Keys and figures would only match too much."""
    parts = list(value.values()) if isinstance(value, dict) else value
    if isinstance(parts, list):
        texts = [each for each in parts if isinstance(each, str) and each]
        if words := [each for each in texts if not NOT_WORDS.match(each)]:
            yield " · ".join(words)
        for part in parts:
            yield from _lines(part)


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
