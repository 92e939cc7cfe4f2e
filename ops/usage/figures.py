"""Sums over the tally."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import func, select

from db.columns import Json
from db.models import ChartLoads, DashboardViews, UsageTally
from db.session import transaction

VIEWERS = func.count(func.nullif(DashboardViews.viewer, 0).distinct())


class Views(NamedTuple):
    views: int
    viewers: int
    """Without those who did not sign in, who cannot be told apart."""


class Period(NamedTuple):
    """Whole days in UTC, the last of them only as far as the log has been read."""

    server: str
    first_day: date
    since: datetime
    """Later than the first day, if the log does not go back so far."""
    until: datetime
    counted_since: datetime
    """Earlier than `since`, if views from before a gap in the log are among the figures."""

    @classmethod
    def last(cls, days: int, tally: UsageTally) -> "Period":
        assert tally.since and tally.until
        start = tally.until.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days)
        since, row = max(start, tally.since), DashboardViews
        query = select(func.min(row.last_at)).where(
            row.server == tally.server, row.day >= start.date()
        )
        with transaction() as session:
            first_view = session.scalar(query) or since
        return cls(tally.server, start.date(), since, tally.until, min(since, first_view))

    @property
    def is_whole(self) -> bool:
        return self.since.date() <= self.first_day


def views(period: Period) -> dict[str, Views]:
    row = DashboardViews
    query = select(row.uuid, func.sum(row.views), VIEWERS).group_by(row.uuid)
    with transaction() as session:
        found = session.execute(
            query.where(row.server == period.server, row.day >= period.first_day)
        )
        return {uuid: Views(*sums) for uuid, *sums in found}


def last_viewed(server: str) -> dict[str, datetime]:
    row = DashboardViews
    query = select(row.uuid, func.max(row.last_at)).filter_by(server=server).group_by(row.uuid)
    with transaction() as session:
        return {row[0]: row[1] for row in session.execute(query)}


def by_day(period: Period, dashboards: Collection[str]) -> list[Json]:
    """A day without views is a zero only where the log covers it."""
    row = DashboardViews
    query = select(row.day, func.sum(row.views), VIEWERS).group_by(row.day)
    query = query.where(row.server == period.server, row.day >= period.first_day)
    with transaction() as session:
        found = {day: sums for day, *sums in session.execute(query.where(row.uuid.in_(dashboards)))}
    start = period.since.date()
    covered = {start + timedelta(days) for days in range((period.until.date() - start).days + 1)}
    return [
        {"day": day.isoformat(), **Views(*found.get(day, (0, 0)))._asdict()}
        for day in sorted(covered | found.keys())
    ]


def loads(period: Period) -> dict[str, Json]:
    row = ChartLoads
    sums = func.sum(row.loads), func.sum(row.cached), func.sum(row.total_seconds)
    query = select(row.uuid, *sums, func.max(row.longest_seconds)).group_by(row.uuid)
    with transaction() as session:
        found = session.execute(
            query.where(row.server == period.server, row.day >= period.first_day)
        )
        return {
            uuid: {
                "loads": count,
                "average_seconds": round(total / count, 2),
                "longest_seconds": round(longest, 2),
                "cached": cached,
            }
            for uuid, count, cached, total, longest in found
        }
