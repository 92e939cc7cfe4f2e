from typing import ClassVar

from pydantic import Field

from db.preferences import Preferences


class MirrorOptions(Preferences):
    key: ClassVar[str] = "mirror"

    is_on: bool = True
    """If not, each read makes a copy for itself and drops it, and no history is kept."""
    interval_seconds: int = Field(60, ge=5)
    keep_days: int | None = Field(365, ge=1)
    """For how long a version stays once it has been replaced. None is for ever."""
