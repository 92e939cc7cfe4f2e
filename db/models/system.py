from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from db.columns import Base, Json


class LeaseRecord(Base):
    __tablename__ = "leases"

    name: Mapped[str] = mapped_column(primary_key=True)
    holder: Mapped[str]
    machine: Mapped[str]
    pid: Mapped[int]
    expires_at: Mapped[datetime]


class Preference(Base):
    __tablename__ = "preferences"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[Json]
