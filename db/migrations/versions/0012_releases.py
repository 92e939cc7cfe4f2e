"""A change can be a part of a release, span environments, and wait for its time."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("changes", sa.Column("release", sa.Text()))
    op.add_column(
        "changes", sa.Column("other_servers", sa.JSON(), nullable=False, server_default="[]")
    )
    op.add_column("changes", sa.Column("due_at", sa.DateTime()))
    op.create_index("ix_changes_release", "changes", ["release"])
