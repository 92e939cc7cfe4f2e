"""The keys of actions, and when each request was decided."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "actions",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False, index=True),
        sa.PrimaryKeyConstraint("key", name="pk_actions"),
    )
    op.add_column("changes", sa.Column("decided_at", sa.DateTime()))
    _date_earlier_decisions()


def _date_earlier_decisions() -> None:
    changes = sa.table("changes", sa.column("id"), sa.column("decided_at"))
    log = sa.table("audit", sa.column("at"), sa.column("action"), sa.column("details", sa.JSON))
    decisions = (
        sa.select(log.c.details["change_id"].as_string().label("change_id"), log.c.at)
        .where(log.c.action.in_(["confirmed", "denied"]))
        .subquery()
    )
    op.execute(
        changes.update()
        .where(changes.c.id == decisions.c.change_id)
        .values(decided_at=decisions.c.at)
    )
