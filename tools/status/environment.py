"""What is known of one environment."""

from datetime import timedelta
from functools import cached_property

from core.clock import now
from db.columns import Json
from db.models import AssetVersion, Environment
from ops import backups
from ops.maintenance import records as banners
from ops.mirror import history
from tools.status import checks, reports
from tools.status.estate import Estate

LATELY = timedelta(days=7)


class Status:
    def __init__(self, environment: Environment, estate: Estate) -> None:
        self.environment, self.name = environment, environment.name
        side = estate.sides.get(self.name)
        self.view = side.view if side else None

    @cached_property
    def checks(self) -> checks.Checks:
        return checks.of(self.name, self.view)

    @cached_property
    def reports(self) -> reports.Reports | None:
        return reports.of(self.name)

    @cached_property
    def last_backup(self) -> backups.Manifest | None:
        """The newest that is of all dashboards, and is not damaged."""
        present = self.view.inventory.by_key("dashboard").keys() if self.view else None
        whole = (
            each
            for each in backups.listing().backups
            if each.server == self.environment.server
            if each.is_whole or (present and present <= {entry.uuid for entry in each.dashboards})
        )
        return next((each for each in whole if backups.damage(each.id) is None), None)

    @cached_property
    def direct_edits(self) -> list[AssetVersion]:
        """Those made in Superset lately, if it is protected, and not since overwritten by us."""
        if not (self.view and self.environment.protected):
            return []
        versions = history.newest(self.view, history.Wanted(since=now() - LATELY))
        last = {each.uuid: each for each in sorted(versions, key=lambda each: each.version)}
        return [each for each in versions if each is last[each.uuid] and each.change_id is None]

    @cached_property
    def banners(self) -> list[Json]:
        return banners.listing(self.name)
