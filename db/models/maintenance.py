from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from db.columns import Base, Json


class Banner(Base):
    """A maintenance banner on one dashboard, from its approval until it is taken down."""

    __tablename__ = "banners"

    id: Mapped[str] = mapped_column(primary_key=True)
    """Shared by the dashboards of one request."""
    dashboard: Mapped[str] = mapped_column(primary_key=True)
    """Its UUID."""
    environment: Mapped[str] = mapped_column(ForeignKey("environments.name", ondelete="CASCADE"))
    server: Mapped[str | None]
    """Its times are kept only while the environment is this server."""
    title: Mapped[str]
    url: Mapped[str]
    message: Mapped[str]
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime | None]
    is_shown: Mapped[bool]
    approval: Mapped[str] = mapped_column(ForeignKey("changes.id"))
    """The change whose approval covers the timed start and end."""
    problem: Mapped[Json | None]
    """Why the timed start or end has not happened yet."""
    retry_at: Mapped[datetime | None]
