from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from core.clock import now
from db.columns import Base


class Action(Base):
    """One press of a button, or one message sent, however often the browser reported it."""

    __tablename__ = "actions"

    key: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now, index=True)
