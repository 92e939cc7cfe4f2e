from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base, Json, short_id


class ValidationReport(Base):
    __tablename__ = "validation_reports"

    id: Mapped[str] = mapped_column(primary_key=True, default=short_id)
    environment: Mapped[str] = mapped_column(index=True)
    server: Mapped[str | None]
    user: Mapped[str] = mapped_column(ForeignKey("users.name"))
    content: Mapped[Json]
    created_at: Mapped[datetime] = mapped_column(default=now)
