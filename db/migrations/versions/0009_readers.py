"""For which role each message was written, and who may read the errors that old jobs quote."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

USERS = sa.table("users", sa.column("name"), sa.column("role"))
CONVERSATIONS = sa.table("conversations", sa.column("id"), sa.column("owner"))
MESSAGES = sa.table("messages", sa.column("conversation_id"), sa.column("written_for"))
JOBS = sa.table(
    "jobs",
    sa.column("id"),
    sa.column("tool"),
    sa.column("summary", sa.JSON()),
    sa.column("outcome", sa.JSON()),
)

QUOTING_TOOLS = ("check_dashboard", "check_reports")
INSTEAD = "Superset's message may quote a row-level rule, so only operators can read it."


def upgrade() -> None:
    op.add_column(
        "messages", sa.Column("written_for", sa.String(20), nullable=False, server_default="viewer")
    )
    owners_role = (
        sa.select(USERS.c.role)
        .where(USERS.c.name == CONVERSATIONS.c.owner)
        .where(CONVERSATIONS.c.id == MESSAGES.c.conversation_id)
    )
    connection = op.get_bind()
    connection.execute(MESSAGES.update().values(written_for=owners_role.scalar_subquery()))
    for key in connection.scalars(sa.select(JOBS.c.id).where(JOBS.c.tool.in_(QUOTING_TOOLS))).all():
        outcome = connection.scalar(sa.select(JOBS.c.outcome).where(JOBS.c.id == key))
        if (marked := _restricted(outcome)) != outcome:
            job = JOBS.update().where(JOBS.c.id == key)
            connection.execute(job.values(outcome=marked, summary=marked["summary"]))


def _restricted(value: Any) -> Any:
    """Mark all of Superset's own words, as it is no longer known which rules there were."""
    if isinstance(value, list):
        return list(map(_restricted, value))
    if not isinstance(value, dict):
        return value
    if value.get("$text") != "{text}":
        return {key: _restricted(item) for key, item in value.items()}
    values = {"restricted": value, "topic": "rules", "instead": {"$text": INSTEAD, "values": {}}}
    return {"$text": "{restricted}", "values": values}
