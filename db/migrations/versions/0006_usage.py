"""The tally of views and load times."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _create(
        "usage_tallies",
        [],
        *_required(format=sa.Integer(), log_rows=sa.BigInteger(), cursors=sa.JSON()),
        *(sa.Column(name, sa.DateTime()) for name in ("since", "until", "loads_since", "read_at")),
    )
    _create(
        "dashboard_views",
        ["day", "uuid", "viewer"],
        *_required(day=sa.Date(), uuid=sa.Text(), viewer=sa.Integer()),
        *_required(views=sa.Integer(), last_at=sa.DateTime()),
    )
    _create(
        "chart_loads",
        ["day", "uuid"],
        *_required(day=sa.Date(), uuid=sa.Text(), loads=sa.Integer(), cached=sa.Integer()),
        *_required(total_seconds=sa.Float(), longest_seconds=sa.Float()),
    )


def _create(table: str, key: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *_required(server=sa.Text()),
        *columns,
        sa.ForeignKeyConstraint(
            ["server"], ["servers.id"], name=f"fk_{table}_server", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("server", *key, name=f"pk_{table}"),
    )


def _required(**kinds: sa.types.TypeEngine[Any]) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]
