"""Views of dashboards and load times of charts, as a result."""

from collections.abc import Sequence

from core import steps
from core.text import Text
from db.columns import Json
from ops.live import Instance, entries
from ops.results import ForPrograms, Notes, Offers, Result, Table, Trend, offer
from ops.usage import age, counting, figures
from ops.usage.figures import Period, Views

MOST_CHARTS = 200


def of(
    listing: Instance,
    days: int,
    dashboards: Sequence[str] | None,
    progress: steps.Progress,
    *,
    fresh: bool = False,
) -> Result:
    boards = listing.rows_named("dashboard", dashboards or ["*"])
    try:
        tally = counting.current(listing.name, progress, fresh=fresh)
    except counting.NotKnown as error:
        unknown = [
            _entry(listing, row, views=None, viewers=None, last_viewed=None) for row in boards
        ]
        summary = Text("Usage on {name} is not known. {cause}", name=listing.name, cause=error.text)
        return Result.of(
            summary, Table(dashboards=unknown, charts=[]), ForPrograms(since=None, until=None)
        )
    period = Period.last(days, tally)
    views, last = figures.views(period), figures.last_viewed(period.server)
    rows = [
        _entry(listing, row, **its._asdict(), last_viewed=last.get(row["uuid"]))
        for row in boards
        for its in [views.get(row["uuid"], Views(0, 0))]
    ]
    rows.sort(key=lambda row: (-row["views"], row["name"]))
    unopened = [row for row in boards if row["uuid"] not in views]
    summary = Text(
        "Dashboards on {name} had {views:# view|# views} from {since:time} to {until:time}.",
        name=listing.name,
        since=period.counted_since,
        until=period.until,
        views=sum(row["views"] for row in rows),
    )
    if unopened and rows[1:]:
        summary = Text(
            "{summary} {count:#} of the {total:#} {count:was|were} not opened.",
            summary=summary,
            count=len(unopened),
            total=len(rows),
        )
    if period.counted_since < period.since:
        summary = Text(
            "{summary} The log has a gap before {time:time}, so there may have been more views.",
            summary=summary,
            time=period.since,
        )
    elif not period.is_whole:
        summary = Text(
            "{summary} Superset's event log goes back no further.",
            summary=summary,
        )
    charts, notes = _charts(listing, period, boards if dashboards else None), []
    if tally.loads_since and tally.loads_since > period.since:
        notes.append(Text("Load times are known from {time:time}.", time=tally.loads_since))
    if len(charts) > MOST_CHARTS:
        notes.append(
            Text(
                "The slowest {shown:#} of {total:# chart|# charts} are shown.",
                shown=MOST_CHARTS,
                total=len(charts),
            )
        )
    older = age.older_than(period, unopened if period.is_whole else [], listing.superset)
    return Result.of(
        summary,
        Trend(figures.by_day(period, [row["uuid"] for row in boards])),
        Table(dashboards=rows, charts=charts[:MOST_CHARTS]),
        Offers(retirements(listing, [row for row in unopened if row["uuid"] in older])),
        ForPrograms(since=period.since, until=period.until),
        *Notes.if_any(notes),
    )


def retirements(listing: Instance, dashboards: list[Json]) -> list[Json]:
    """Offers to unpublish or delete some of these."""
    handle = listing.inventory.resolver("dashboard").handle
    ways = [
        (Text("Unpublish dashboards…"), "update_assets", {"set": {"published": False}}, True),
        (Text("Delete dashboards…"), "delete_assets", {}, False),
    ]
    return [
        offer(title, tool, environment=listing.name, kind="dashboard", names=names, **more)
        | {"selection": "names"}
        for title, tool, more, only_published in ways
        if (names := [handle(row) for row in dashboards if row["published"] or not only_published])
    ]


def _entry(listing: Instance, row: Json, **details: object) -> Json:
    return entries.entry(listing.superset, "dashboard", row, **details)


def _charts(listing: Instance, period: Period, boards: list[Json] | None) -> list[Json]:
    """The slowest first."""
    ids, known = {row["id"] for row in boards or []}, listing.inventory.by_key("chart")
    rows = [
        {"name": row["name"], "url": listing.superset.link("chart", row["id"])} | times
        for uuid, times in figures.loads(period).items()
        if (row := known.get(uuid))
        if boards is None or any(link["id"] in ids for link in row["dashboards"])
    ]
    return sorted(rows, key=lambda row: -row["average_seconds"])
