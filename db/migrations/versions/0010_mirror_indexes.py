"""Indexes for what every look at a mirror asks."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_index("ix_mirrored_assets_stale_at", "mirrored_assets", ["mirror", "stale_at"])
    for name, condition in [("unlisted", '"row" IS NULL'), ("unread", "problem IS NOT NULL")]:
        op.create_index(
            f"ix_mirrored_assets_{name}",
            "mirrored_assets",
            ["mirror"],
            sqlite_where=sa.text(condition),
            postgresql_where=sa.text(condition),
        )
