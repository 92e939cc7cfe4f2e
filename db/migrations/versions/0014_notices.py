"""A model's message keeps what Dashwarden has said beside it."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("messages", sa.Column("notices", sa.JSON(), nullable=False, server_default="[]"))
