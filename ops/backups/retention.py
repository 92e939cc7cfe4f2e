"""Which backups have served their time."""

from datetime import timedelta
from typing import ClassVar

from pydantic import Field

from core.clock import now
from db.preferences import Preferences
from ops.backups.archive import Manifest


class BackupRetention(Preferences):
    """For each environment. With neither limit set, every backup is kept."""

    key: ClassVar[str] = "backups"

    keep_last: int | None = Field(None, ge=1)
    keep_days: int | None = Field(None, ge=1)

    def expired(self, newest_first: list[Manifest]) -> list[Manifest]:
        """Those that no limit covers, but never the newest sound copy of a dashboard."""
        if self.keep_last is None and self.keep_days is None:
            return []
        expired = []
        copied: set[str] = set()
        for rank, backup in enumerate(newest_first):
            held = {entry.uuid for entry in backup.dashboards}
            recent = now() - backup.created_at < timedelta(days=self.keep_days or 0)
            if rank >= (self.keep_last or 1) and not recent and held <= copied:
                expired.append(backup)
            elif not backup.problems:
                copied |= held
        return expired
