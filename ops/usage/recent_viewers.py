"""For a plan: how many people have used the dashboards that it affects."""

from core.errors import DashwardenError
from core.text import Text
from db.columns import Json
from ops.usage import counting, figures
from ops.usage.figures import Period, Views

DAYS = 30
MOST_NAMED = 8


def describe(environment: str, dashboards: list[Json]) -> list[Text]:
    """Nothing, where it is not known."""
    try:
        period = Period.last(DAYS, counting.current(environment, is_hurried=True))
    except DashwardenError:
        return []
    views = figures.views(period)
    found = sorted(
        ((views.get(row["uuid"], Views(0, 0)), row["name"]) for row in dashboards), reverse=True
    )
    counts = [
        Text(
            "“{name}” ({views:# view|# views} by {viewers:# person|# people})",
            name=name,
            **its._asdict(),
        )
        for its, name in found[:MOST_NAMED]
    ]
    counts += [Text("{count:#} more", count=len(found) - MOST_NAMED)] * (len(found) > MOST_NAMED)
    return [
        Text(
            "Views from {since:time} to {until:time}: {counts}.",
            since=period.counted_since,
            until=period.until,
            counts=counts,
        )
    ]
