"""Memos take the place of baselines, which get their content from the ledger where it has that."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

LONG_AGO = "2000-01-01T00:00:00Z"


def upgrade() -> None:
    memos = op.create_table(
        "memos",
        sa.Column("server", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False, server_default="1"),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("server", "kind", "key", name="pk_memos"),
        sa.ForeignKeyConstraint(
            ["server"], ["servers.id"], name="fk_memos_server", ondelete="CASCADE"
        ),
    )
    op.bulk_insert(
        memos,
        [
            {"server": server, "kind": "base", "key": uuid, "value": {"bases": [base]}}
            for (server, uuid), base in _bases().items()
        ],
    )
    op.drop_table("baselines")


def _bases() -> dict[tuple[str, str], dict[str, Any]]:
    database = op.get_bind()
    stored = database.execute(sa.text("SELECT server, uuid, fingerprint FROM baselines"))
    bases: dict[tuple[str, str], dict[str, Any]] = {
        (server, uuid): {"source": "", "at": LONG_AGO, "fingerprint": fingerprint, "content": None}
        for server, uuid, fingerprint in stored
    }
    names = ("id", "server", "state", "executor", "updated_at")
    changes = sa.table("changes", *map(sa.column, names), sa.column("plan", sa.JSON))
    applied = sa.select(changes.c.id, changes.c.server).filter_by(
        state="applied", executor="assets"
    )
    for number, server in database.execute(applied.order_by(changes.c.updated_at)).all():
        payload = database.execute(sa.select(changes.c.plan).filter_by(id=number)).scalar_one()[
            "payload"
        ]
        for uuid, asset in payload["write"]["assets"].items():
            base = bases.get((server, uuid))
            if base and base["fingerprint"] == payload["baselines"].get(uuid):
                base["content"] = asset["content"]
    return bases
