"""Which dashboards were there for the whole of a period. Only those can have gone unopened."""

from collections.abc import Iterable

from core.clock import now
from db.columns import Json
from ops.kinds.fields import moment
from ops.superset import Reader
from ops.usage import figures
from ops.usage.figures import Period


def older_than(period: Period, dashboards: Iterable[Json], superset: Reader) -> set[str]:
    """Return the UUIDs of those that an edit, a view or their age shows to be from before it."""
    viewed = figures.last_viewed(period.server)
    older, doubtful = set(), {}
    for row in dashboards:
        traces = moment(row["changed_on_utc"]), viewed.get(row["uuid"])
        if any(trace and trace < period.since for trace in traces):
            older.add(row["uuid"])
        else:
            doubtful[row["id"]] = row["uuid"]
    for number, age in superset.activity.least_ages().items() if doubtful else []:
        if number in doubtful and now() - age < period.since:
            older.add(doubtful[number])
    return older
