"""A change whose write was given up for lost is watched for a while."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("changes", sa.Column("watched_until", sa.DateTime()))
