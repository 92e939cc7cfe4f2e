"""What needs attention, worst first, each with the call that mends it or looks into it."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple, get_args

from core.clock import now
from core.names import some
from core.text import Text
from db.columns import Json
from ops.mirror import View
from ops.results import offer
from tools.status.environment import LATELY, Status
from tools.status.estate import Estate

Urgency = Literal["bad", "middling", "plain"]
MOST_NAMED = 3


class Item(NamedTuple):
    urgency: Urgency
    text: Text
    mend: Json
    """An offer."""


def items(estate: Estate, places: list[Status]) -> list[Item]:
    finders = (_charts, _reports, _banners, _edits, _backup)
    found = [item for place in places for find in finders for item in find(place)]
    return sorted([*found, *_drift(estate)], key=lambda item: get_args(Urgency).index(item.urgency))


def _charts(place: Status) -> Iterator[Item]:
    checks, here = place.checks, {"environment": place.name}
    if titles := sorted({row["dashboard"] for row in checks.broken}):
        text = Text(
            "Charts are broken on {name}, in: {titles}.",
            name=place.name,
            titles=some(titles, MOST_NAMED),
        )
        names = _handles(place.view, titles) if place.view else titles
        yield Item(
            "bad", text, offer(Text("Find the cause"), "check_dashboard", **here, dashboards=names)
        )
    if checks.were_broken and place.view:
        text = Text(
            "Charts were broken on {name}, and have not been checked since an edit: {titles}.",
            name=place.name,
            titles=some(checks.were_broken, MOST_NAMED),
        )
        names = _handles(place.view, checks.were_broken)
        yield Item(
            "middling", text, offer(Text("Check"), "check_dashboard", **here, dashboards=names)
        )
    if not checks.is_whole and checks.total:
        text = Text(
            "{count:# dashboard|# dashboards} on {name} {count:has|have} not been checked since "
            "{count:its|their} last edit.",
            name=place.name,
            count=checks.total - len(checks.checked),
        )
        yield Item("plain", text, offer(Text("Check"), "check_dashboard", **here, dashboards=["*"]))


def _handles(view: View, titles: Collection[str]) -> list[str]:
    handle = view.inventory.resolver("dashboard").handle
    return [handle(row) for row in view.rows("dashboard").values() if row["name"] in titles]


def _reports(place: Status) -> Iterator[Item]:
    if troubled := place.reports.troubled if place.reports else []:
        text = Text(
            "Alerts and reports are in trouble on {name}: {names}.",
            name=place.name,
            names=some((row["name"] for row in troubled), MOST_NAMED),
        )
        mend = offer(Text("Find the cause"), "check_reports", environment=place.name)
        yield Item("middling" if troubled[0]["status"] == "at_risk" else "bad", text, mend)


def _banners(place: Status) -> Iterator[Item]:
    for key, row in {r["banner_id"]: r for r in place.banners if r["status"] == "overdue"}.items():
        text = Text(
            "A banner on {name} is late to start or end: {title}.",
            name=place.name,
            title=row["dashboard"],
        )
        yield Item(
            "middling",
            text,
            offer(Text("End"), "end_maintenance", environment=place.name, banner_id=key),
        )


def _edits(place: Status) -> Iterator[Item]:
    if edits := place.direct_edits:
        text = Text(
            "Edited directly on {name}, which is protected, in the last week: {names}.",
            name=place.name,
            names=some((version.name for version in edits), MOST_NAMED),
        )
        arguments = {"environment": place.name, "since": f"{LATELY.days}d", "direct_only": True}
        yield Item("middling", text, offer(Text("Review"), "get_asset_history", **arguments))


def _backup(place: Status) -> Iterator[Item]:
    last, is_empty = place.last_backup, place.view and not place.view.rows("dashboard")
    if not is_empty and (last is None or last.created_at < now() - LATELY):
        text = Text("{name} has no full backup from the last week.", name=place.name)
        mend = offer(Text("Back up"), "run_backup", environment=place.name)
        yield Item("middling" if place.environment.protected else "plain", text, mend)


def _drift(estate: Estate) -> Iterator[Item]:
    pairs: dict[tuple[str, str], list[str]] = {}
    for row in estate.rows("dashboard"):
        source = next(name for name, how in row.standings.items() if how == "reference")
        for target in (name for name, how in row.standings.items() if how == "differs"):
            pairs.setdefault((source, target), []).append(row.title)
    lagging = set(estate.lagging())
    for (source, target), titles in pairs.items():
        if lagging.isdisjoint([source, target]):
            about = {"source": source, "target": target}
            text = Text(
                "{titles:This dashboard differs|These dashboards differ} between {source} and "
                "{target}: {titles}.",
                titles=some(titles, MOST_NAMED),
                **about,
            )
            names = _handles(estate.sides[source].view, titles)
            mend = offer(Text("Compare"), "compare_environments", **about, dashboards=names)
            yield Item("plain", text, mend)
