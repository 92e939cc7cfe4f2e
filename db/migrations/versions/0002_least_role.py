"""A change names the least role that may approve or undo it."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "changes", sa.Column("least_role", sa.String(20), nullable=False, server_default="operator")
    )
