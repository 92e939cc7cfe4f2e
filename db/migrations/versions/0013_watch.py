"""Incidents, the watch's last look, and notices."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "incidents",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("server", sa.Text(), nullable=False, index=True),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("trouble", sa.JSON(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("resolved_at", sa.DateTime()),
        sa.Column("acknowledged_by", sa.Text()),
        sa.Column("snoozed_until", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_incidents"),
        _of_a_server("incidents"),
    )
    op.create_table(
        "last_looks",
        sa.Column("server", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("memory", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("server", name="pk_last_looks"),
        _of_a_server("last_looks"),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("sealed_address", sa.Text(), nullable=False),
        sa.Column("message", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("due_at", sa.DateTime(), index=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("problem", sa.JSON()),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
    )


def _of_a_server(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["server"], ["servers.id"], name=f"fk_{table}_server", ondelete="CASCADE"
    )
