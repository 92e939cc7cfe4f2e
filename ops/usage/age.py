"""Which dashboards were there for the whole of a period. Only those can have gone unopened."""

import re
from collections.abc import Iterable
from datetime import timedelta

from core.clock import now
from db.columns import Json
from ops.kinds.fields import moment
from ops.superset import Superset
from ops.usage import figures
from ops.usage.figures import Period

CREATED = "created_on_delta_humanized"
"""All that Superset tells of when a dashboard was made, such as "3 months ago"."""

DAYS = {"day": 1.0, "month": 30.5, "year": 365.0}
AMOUNT = re.compile(rf"\b(\d+|a) ({'|'.join(DAYS)})")


def older_than(period: Period, dashboards: Iterable[Json], superset: Superset) -> set[str]:
    """Return the UUIDs of those that an edit, a view or their age shows to be from before it."""
    viewed = figures.last_viewed(period.server)
    older, doubtful = set(), {}
    for row in dashboards:
        traces = moment(row["changed_on_utc"]), viewed.get(row["uuid"])
        if any(trace and trace < period.since for trace in traces):
            older.add(row["uuid"])
        else:
            doubtful[row["id"]] = row["uuid"]
    for row in superset.list("dashboard", columns=["id", CREATED]) if doubtful else []:
        if row["id"] in doubtful and now() - _least_age(row[CREATED] or "") < period.since:
            older.add(doubtful[row["id"]])
    return older


def _least_age(words: str) -> timedelta:
    """Return the youngest that the words can mean, as months and years may be rounded up."""
    parts = [(1 if n == "a" else int(n), DAYS[unit]) for n, unit in AMOUNT.findall(words)]
    rounding = parts[-1][1] // 2 if parts else 0
    return timedelta(sum(count * days for count, days in parts) - rounding)
