"""When a schedule of ours, or a report of Superset's, is due."""

from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cronsim import CronSim, CronSimError

from core.errors import InvalidInput
from core.text import Text


def next_after(moment: datetime, cron: str, time_zone: str) -> datetime:
    try:
        zone = ZoneInfo(time_zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InvalidInput(
            Text("There is no time zone {name}. Use one like Europe/Berlin.", name=time_zone)
        ) from None
    try:
        if len(cron.split()) == 5:
            return next(CronSim(cron, moment.astimezone(zone)))
    except (CronSimError, StopIteration):
        pass
    raise InvalidInput(
        Text(
            "“{cron}” is not a cron expression that ever comes due. Give minute, hour, day, month "
            "and weekday: 0 3 * * * is every day at 03:00.",
            cron=cron,
        )
    )
