from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json


class Environment(Base):
    __tablename__ = "environments"

    name: Mapped[str] = mapped_column(primary_key=True)
    server: Mapped[str]
    """The identity of the Superset behind it, which outlasts its name and its address."""
    server_since: Mapped[datetime]
    url: Mapped[str]
    username: Mapped[str]
    encrypted_password: Mapped[str]
    encrypted_headers: Mapped[str | None]
    provider: Mapped[str] = mapped_column(default="db")
    ca_certificate: Mapped[str | None]
    protected: Mapped[bool] = mapped_column(default=False)
    four_eyes: Mapped[bool] = mapped_column(default=False)
    own_sign_in: Mapped[bool] = mapped_column(default=False)
    """People reach it with their own Superset accounts, and not with the service account."""
    created_at: Mapped[datetime] = mapped_column(default=now)


class Server(Base):
    """A Superset that an environment is or once was. It is kept, as it may be met again."""

    __tablename__ = "servers"

    id: Mapped[str] = mapped_column(primary_key=True)
    environment: Mapped[str]
    url: Mapped[str]
    landmarks: Mapped[list[Json]] = mapped_column(default=list)
    is_provisional: Mapped[bool] = mapped_column(default=False)
    """Its address has not let us in yet, so it may be one of the environment's earlier servers."""
    encrypted_connection: Mapped[str | None]
    """How to sign in to it, kept only while its successor is provisional."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    left_at: Mapped[datetime | None]


class FormerName(Base):
    __tablename__ = "former_names"

    environment: Mapped[str] = mapped_column(
        ForeignKey("environments.name", ondelete="CASCADE"), primary_key=True
    )
    until: Mapped[datetime] = mapped_column(primary_key=True)
    since: Mapped[datetime]
    name: Mapped[str]


class OwnAccount(Base):
    """A user's own Superset sign-in for one environment."""

    __tablename__ = "own_accounts"

    environment: Mapped[str] = mapped_column(
        ForeignKey("environments.name", ondelete="CASCADE"), primary_key=True
    )
    user: Mapped[str] = mapped_column(ForeignKey("users.name"), primary_key=True)
    url: Mapped[str]
    """The password goes to no other address than the one for which it was entered."""
    username: Mapped[str]
    encrypted_password: Mapped[str]


class DatabaseMapping(Base):
    """Connections that correspond share a logical name. Without a row, it is their own name."""

    __tablename__ = "database_mappings"
    __table_args__ = (UniqueConstraint("environment", "logical_name"),)

    environment: Mapped[str] = mapped_column(
        ForeignKey("environments.name", ondelete="CASCADE"), primary_key=True
    )
    database: Mapped[str] = mapped_column(primary_key=True)
    logical_name: Mapped[str]
    schemas: Mapped[Json] = mapped_column(default=dict)
    """Logical name to this connection's name, for the schemas whose names differ."""
    catalogs: Mapped[Json] = mapped_column(default=dict)


class DatasetAlias(Base):
    """An environment's own dataset, which stands in for the one that other environments have."""

    __tablename__ = "dataset_aliases"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    local_uuid: Mapped[str] = mapped_column(primary_key=True)
    canonical_uuid: Mapped[str]


class StoredMemo(Base):
    """What Dashwarden keeps about a server's assets. `ops.memos` says what each kind holds."""

    __tablename__ = "memos"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(server_default="1")
    value: Mapped[Json]


class UnansweredWrite(Base):
    """A request that Superset may still be working on, and the asset that will show its end."""

    __tablename__ = "unanswered_writes"

    environment: Mapped[str] = mapped_column(
        ForeignKey("environments.name", ondelete="CASCADE"), primary_key=True
    )
    kind: Mapped[str]
    uuid: Mapped[str]
    stamp: Mapped[str | None]
    """What its row in Superset's list was like before the request. None if it had none."""
    last_heard_at: Mapped[datetime]
