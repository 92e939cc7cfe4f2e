from datetime import date, datetime

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from db.columns import Base, Json


class UsageTally(Base):
    """How far a server's event log has been counted. Its times are that server's."""

    __tablename__ = "usage_tallies"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    format: Mapped[int] = mapped_column(default=1)
    since: Mapped[datetime | None]
    """From when the log is known without a gap. None while it is off."""
    until: Mapped[datetime | None]
    """None until the first reading is whole."""
    loads_since: Mapped[datetime | None]
    read_at: Mapped[datetime | None]
    log_rows: Mapped[int] = mapped_column(BigInteger, default=0)
    cursors: Mapped[Json] = mapped_column(default=dict)
    """For each event, the times of the rows that were counted last, by their ids."""


class DashboardViews(Base):
    __tablename__ = "dashboard_views"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    day: Mapped[date] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(primary_key=True)
    viewer: Mapped[int] = mapped_column(primary_key=True)
    """Their id in Superset, or 0 for those who have not signed in."""
    views: Mapped[int]
    last_at: Mapped[datetime]


class ChartLoads(Base):
    __tablename__ = "chart_loads"

    server: Mapped[str] = mapped_column(
        ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    day: Mapped[date] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(primary_key=True)
    loads: Mapped[int]
    cached: Mapped[int]
    total_seconds: Mapped[float]
    longest_seconds: Mapped[float]
