"""The mirror: each server's assets, their versions and their references."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "mirrors",
        *_required(sa.Text(), "id", "server", "address", "account"),
        *_required(sa.DateTime(), "created_at"),
        *_required(sa.Integer(), "format"),
        *_required(sa.JSON(), "lists", "changes_seen"),
        *_required(sa.Float(), "check_seconds"),
        *_optional(sa.DateTime(), "listed_at", "swept_at", "checked_at", "tried_at"),
        *_optional(sa.JSON(), "problem"),
        sa.ForeignKeyConstraint(
            ["server"], ["servers.id"], name="fk_mirrors_server", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_mirrors"),
    )
    _create_in_mirror(
        "mirrored_assets",
        ["uuid"],
        *_required(sa.Text(), "kind", "name", "words"),
        *_required(sa.Integer(), "version"),
        *_required(sa.DateTime(), "stale_at"),
        *_required(sa.JSON(), "last_save"),
        *_optional(sa.Text(), "fingerprint", "saved_query"),
        *_optional(sa.DateTime(), "read_at"),
        *_optional(sa.JSON(), "row", "problem"),
    )
    _create_in_mirror(
        "asset_versions",
        ["uuid", "version"],
        *_required(sa.Text(), "kind", "name", "action"),
        *_required(sa.Integer(), "version"),
        *_required(sa.DateTime(), "at", "seen_at"),
        *_optional(sa.Text(), "author", "approver", "change_id"),
        *_optional(sa.DateTime(), "after"),
        *_optional(sa.JSON(), "content", "access"),
    )
    _create_in_mirror(
        "asset_references", ["uuid", "kind", "key"], *_required(sa.Text(), "kind", "key", "role")
    )
    op.create_index("ix_asset_versions_seen_at", "asset_versions", ["mirror", "seen_at"])
    op.create_index("ix_asset_references_key", "asset_references", ["mirror", "key"])


def _create_in_mirror(table: str, key: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *_required(sa.Text(), "mirror", "uuid"),
        *columns,
        sa.ForeignKeyConstraint(
            ["mirror"], ["mirrors.id"], name=f"fk_{table}_mirror", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("mirror", *key, name=f"pk_{table}"),
    )


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]
