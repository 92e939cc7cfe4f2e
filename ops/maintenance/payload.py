"""What a plan for banners hands to its executor, and what that keeps for undoing."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel, ConfigDict

from db.columns import Json

EXECUTOR = "banners"


class Placement(BaseModel):
    """One banner on one dashboard. The fields are those of `db.models.Banner`."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    id: str
    dashboard: str
    title: str
    url: str
    message: str
    starts_at: datetime
    ends_at: datetime | None = None
    is_shown: bool
    approval: str | None = None
    """None stands for the change that is being planned."""

    @property
    def key(self) -> tuple[str, str]:
        return self.id, self.dashboard

    @property
    def is_timed(self) -> bool:
        return not self.is_shown or self.ends_at is not None


class Payload(BaseModel):
    version: Literal[1] = 1

    put: list[Placement] = []
    """To be shown, or to wait for their start."""

    duration: timedelta | None = None
    """How long those of `put` stay once they are up, however late that comes to be."""

    remove: list[Placement] = []

    seen: list[Placement] = []
    """Those of both that were on record when the plan was made, as they were then."""

    @property
    def touched(self) -> list[Placement]:
        return self.put + self.remove

    def put_at(self, moment: datetime) -> list[Placement]:
        """Those of `put` with the times that they get if it is carried out at that moment."""
        if self.duration is None:
            return self.put
        times = {"starts_at": moment, "ends_at": moment + self.duration}
        return [each.model_copy(update=times) if each.is_shown else each for each in self.put]


class Snapshot(BaseModel):
    version: Literal[1] = 1

    before: dict[str, dict[str, Json | None]]
    """By dashboard and then by banner: the settings of its node, or None if it was not shown."""

    layouts: dict[str, str] = {}
    """A digest of each dashboard's layout without its banners. Older snapshots have none."""
