"""A schedule's failed delivery, and the words of stored results in the index of conversations."""

import sqlalchemy as sa
from alembic import op

from core.text import speaking
from db import search_index

revision = "0008"
down_revision = "0007"

TURNS = sa.table("turns", sa.column("id"), sa.column("conversation_id"), sa.column("language"))
MESSAGES = sa.table("messages", sa.column("id"), sa.column("turn_id"))
CALLS = sa.table("tool_calls", sa.column("message_id"), sa.column("outcome", sa.JSON()))
TERMS = sa.table("search_terms", sa.column("conversation_id"), sa.column("terms"))


def upgrade() -> None:
    op.add_column("schedules", sa.Column("delivery_problem", sa.JSON()))
    op.add_column("schedules", sa.Column("delivery_failed_at", sa.DateTime()))
    connection = op.get_bind()
    for key in connection.scalars(sa.select(TURNS.c.conversation_id).distinct()).all():
        _index_results(connection, key)


def _index_results(connection: sa.Connection, conversation_id: str) -> None:
    results = (
        sa.select(TURNS.c.language, CALLS.c.outcome)
        .join_from(TURNS, MESSAGES, MESSAGES.c.turn_id == TURNS.c.id)
        .join(CALLS, CALLS.c.message_id == MESSAGES.c.id)
        .where(TURNS.c.conversation_id == conversation_id)
    )
    indexed = sa.select(TERMS.c.terms).where(TERMS.c.conversation_id == conversation_id)
    known = set(" ".join(connection.scalars(indexed)).split())
    for language, outcome in connection.execute(results).all():
        with speaking(language):
            found = search_index.terms("\n".join(search_index.lines_of_result(outcome)))
        if new := [term for term in found if term not in known]:
            known.update(new)
            connection.execute(
                TERMS.insert().values(conversation_id=conversation_id, terms=" ".join(new))
            )
