from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json


class TuningVersion(Base):
    """The router uses the newest. Rolling back adds a copy of an older one."""

    __tablename__ = "router_versions"

    id: Mapped[int] = mapped_column(primary_key=True)
    tuning: Mapped[Json]
    note: Mapped[str]
    user: Mapped[str] = mapped_column(ForeignKey("users.name"))
    created_at: Mapped[datetime] = mapped_column(default=now)
