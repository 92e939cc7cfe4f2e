from datetime import datetime

from sqlalchemy import JSON, ForeignKey, Index, text
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import AnyText, Base, Json

MaybeJson = JSON(none_as_null=True)


def _index_of_some(name: str, condition: str) -> Index:
    """Return an index of each mirror's few rows that meet the condition."""
    return Index(name, "mirror", sqlite_where=text(condition), postgresql_where=text(condition))


class Mirror(Base):
    """Our copy of one server's assets, as one account sees them."""

    __tablename__ = "mirrors"

    id: Mapped[str] = mapped_column(primary_key=True)
    format: Mapped[int] = mapped_column(default=1)
    server: Mapped[str] = mapped_column(ForeignKey("servers.id", ondelete="CASCADE"))
    address: Mapped[str] = mapped_column(default="")
    account: Mapped[str] = mapped_column(default="")
    created_at: Mapped[datetime] = mapped_column(default=now)
    lists: Mapped[Json] = mapped_column(default=dict)
    """The rows of databases, rules, layers and themes, on which definitions depend."""
    changes_seen: Mapped[list[str]] = mapped_column(JSON, default=list)
    listed_at: Mapped[datetime | None]
    swept_at: Mapped[datetime | None]
    """When the lists were last read whole, and not only their newest rows."""
    checked_at: Mapped[datetime | None]
    """When a server last read the whole lists and checked every dataset."""
    check_seconds: Mapped[float] = mapped_column(default=0)
    tried_at: Mapped[datetime | None]
    """By a server's own round."""
    problem: Mapped[Json | None] = mapped_column(MaybeJson)
    """Why that round failed."""


class MirroredAsset(Base):
    __tablename__ = "mirrored_assets"
    __table_args__ = (
        Index("ix_mirrored_assets_stale_at", "mirror", "stale_at"),
        _index_of_some("ix_mirrored_assets_unlisted", '"row" IS NULL'),
        _index_of_some("ix_mirrored_assets_unread", "problem IS NOT NULL"),
    )

    mirror: Mapped[str] = mapped_column(
        ForeignKey("mirrors.id", ondelete="CASCADE"), primary_key=True
    )
    uuid: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    name: Mapped[str] = mapped_column(AnyText)
    row: Mapped[Json | None] = mapped_column(MaybeJson)
    """In Superset's list. None once it is deleted."""
    stale_at: Mapped[datetime]
    """The last time at which its definition was known, or suspected, to have changed."""
    read_at: Mapped[datetime | None]
    problem: Mapped[Json | None] = mapped_column(MaybeJson)
    """Why its definition could not be read."""
    version: Mapped[int] = mapped_column(default=0)
    fingerprint: Mapped[str | None]
    """Of that version. None if it is a deletion."""
    saved_query: Mapped[str | None]
    """The digest of a chart's. It is no edit, but two environments can differ in it."""
    words: Mapped[str] = mapped_column(AnyText, default="", deferred=True)
    last_save: Mapped[Json] = mapped_column(default=dict)
    """What showed of its last save at that reading, by which the next edit's author is judged."""


class AssetVersion(Base):
    __tablename__ = "asset_versions"
    __table_args__ = (Index("ix_asset_versions_seen_at", "mirror", "seen_at"),)

    mirror: Mapped[str] = mapped_column(
        ForeignKey("mirrors.id", ondelete="CASCADE"), primary_key=True
    )
    uuid: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    name: Mapped[str] = mapped_column(AnyText)
    action: Mapped[str]
    """`create`, `change` or `remove`, or `first_seen` for what was there before the mirror."""
    content: Mapped[Json | None] = mapped_column(MaybeJson)
    access: Mapped[Json | None] = mapped_column(MaybeJson)
    at: Mapped[datetime]
    after: Mapped[datetime | None]
    """If the time is not known, it lies between this and `at`."""
    seen_at: Mapped[datetime]
    author: Mapped[str | None] = mapped_column(AnyText)
    """A person's name in Superset, or else the requester of our change."""
    approver: Mapped[str | None]
    change_id: Mapped[str | None]


class AssetReference(Base):
    """What the present version of an asset mentions."""

    __tablename__ = "asset_references"
    __table_args__ = (Index("ix_asset_references_key", "mirror", "key"),)

    mirror: Mapped[str] = mapped_column(
        ForeignKey("mirrors.id", ondelete="CASCADE"), primary_key=True
    )
    uuid: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[str]
    """It is a `need`, comes by a row-level `rule`, is a `link`, or is `dangling`."""
