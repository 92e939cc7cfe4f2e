"""An environment's server has an identity, to which what we store about it belongs.

An existing environment's name becomes its identity. Nothing says where the rows from before its
last edit of address were made, so those get none.
"""

from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

environments = sa.table("environments", *map(sa.column, ["name", "url", "server", "server_since"]))


def upgrade() -> None:
    servers = _create_tables()
    # With defaults, as SQLite adds a required column in no other way.
    for column in (
        sa.Column("server", sa.Text(), nullable=False, server_default=""),
        sa.Column("server_since", sa.DateTime(), nullable=False, server_default="1970-01-01"),
        sa.Column("encrypted_headers", sa.Text()),
    ):
        op.add_column("environments", column)
    for table in ("changes", "validation_reports", "banners"):
        op.add_column(table, sa.Column("server", sa.Text()))

    created_at = sa.column("created_at", sa.DateTime())
    query = sa.select(environments.c.name, environments.c.url, created_at)
    for name, url, added_at in op.get_bind().execute(query).all():
        since = max([added_at, *_address_edits(name)])
        identity = {"id": name, "environment": name, "url": url, "created_at": since}
        op.bulk_insert(servers, [identity | {"landmarks": [], "is_provisional": False}])
        this = environments.update().where(environments.c.name == name)
        op.execute(this.values(server=name, server_since=sa.literal(since, sa.DateTime())))
        _assign("changes", name, created_at >= since)
        _assign("validation_reports", name, created_at >= since)
        # Ending a banner removes only its own node, so it can do no harm on another server.
        placed_here = sa.text("approval IN (SELECT id FROM changes WHERE server IS NOT NULL)")
        _assign("banners", name, sa.or_(sa.column("is_shown", sa.Boolean()), placed_here))

    _key_by_server("baselines", "uuid", "fingerprint")
    _key_by_server("dataset_aliases", "local_uuid", "canonical_uuid")


def _create_tables() -> sa.Table:
    op.create_table(
        "former_names",
        sa.Column("environment", sa.Text(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["environment"],
            ["environments.name"],
            name="fk_former_names_environment",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("environment", "until", name="pk_former_names"),
    )
    return op.create_table(
        "servers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("environment", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("landmarks", sa.JSON(), nullable=False),
        sa.Column("is_provisional", sa.Boolean(), nullable=False),
        sa.Column("encrypted_connection", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("left_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_servers"),
    )


def _address_edits(name: str) -> list[datetime]:
    """The page audited the address at every save, so only one unlike the one before is an edit."""
    query = (
        sa.select(sa.column("at", sa.DateTime()), sa.column("details", sa.JSON()))
        .select_from(sa.table("audit"))
        .where(sa.column("action") == "environment_saved", sa.column("environment") == name)
        .order_by(sa.column("id"))
    )
    edits, previous = [], None
    for entry in op.get_bind().execute(query):
        url = entry.details.get("changed", {}).get("url", previous)
        if previous not in (None, url):
            edits.append(entry.at)
        previous = url
    return edits


def _assign(table: str, name: str, condition: sa.ColumnElement[bool]) -> None:
    rows = sa.table(table, sa.column("environment"), sa.column("server"))
    op.execute(rows.update().where(rows.c.environment == name, condition).values(server=name))


def _key_by_server(table: str, key: str, value: str) -> None:
    op.execute(f"CREATE TABLE carried AS SELECT environment, {key}, {value} FROM {table}")
    op.drop_table(table)
    op.create_table(
        table,
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("server", key, value)),
        sa.ForeignKeyConstraint(
            ["server"], ["servers.id"], name=f"fk_{table}_server", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("server", key, name=f"pk_{table}"),
    )
    op.execute(f"INSERT INTO {table} SELECT * FROM carried")
    op.drop_table("carried")
