"""The rows of the Assets page."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from core.names import fold
from db.columns import Json
from ops import environments, variants
from ops.kinds.fields import moment
from ops.live import entries as listed
from ops.mirror import search
from ops.objects import Kind
from ops.promotion.sides import Side
from ops.usage import counting, figures, recent_viewers
from ops.usage.figures import Period
from tools.status import checks, reports
from tools.status.estate import Estate


class Row(NamedTuple):
    key: str
    name: str
    other_names: dict[str, str]
    """By environment, where it is called something else."""
    standings: dict[str, str]
    """By environment."""
    handle: str | None
    """Its UUID, or a report's name or id, in the chosen environment. None if it is not there."""
    details: Json
    """As it is there."""
    url: str | None = None


class Listing(NamedTuple):
    rows: list[Row]
    as_of: dict[str, datetime]
    usage: Period | None = None


def of_assets(estate: Estate, kind: Kind, environment: str) -> Listing:
    side = estate.sides.get(environment)
    as_of = {name: each.view.at for name, each in estate.sides.items()}
    period = _period(environment) if kind != "dataset" else None
    details = _details(estate, kind, environment, period) if side else {}
    rows = [
        Row(
            row.uuid,
            row.title,
            row.other_titles,
            _standings(row.standings),
            *details.get(row.uuid, (None, {}, None)),
        )
        for row in estate.rows(kind)
    ]
    return Listing(rows, as_of, period)


def of_reports(estate: Estate, environment: str) -> Listing:
    """Reports do not move between environments, so those of one name and type share a row."""
    known = {
        name: found for name in estate.names if (found := reports.of(name)) and not found.problem
    }
    keyed = {name: {(r["name"], r["type"]): r for r in found.rows} for name, found in known.items()}
    rows = []
    for key in sorted(set().union(*keyed.values()), key=lambda key: fold(key[0])):
        standings = dict.fromkeys(estate.names, "unread")
        standings |= {
            name: its.get(key, {"status": "missing"})["status"] for name, its in keyed.items()
        }
        row = keyed.get(environment, {}).get(key)
        details = row and {
            "type": row["type"],
            "message": str(row["message"]),
            "owners": ", ".join(row["owners"]),
            "last_run": row["last_run"],
        }
        is_unique = [name for name, _type in keyed.get(environment, {})].count(key[0]) == 1
        handle = (key[0] if is_unique else str(row["id"])) if row else None
        url = row["url"] if row else None
        rows.append(Row("/".join(key), key[0], {}, standings, handle, details or {}, url))
    return Listing(rows, {name: found.at for name, found in known.items()})


def _standings(standings: Mapping[str, str]) -> dict[str, str]:
    """Nothing was asked of Superset, so it is not known whether one without a mirror is away."""
    return {name: "unread" if how == "unreachable" else how for name, how in standings.items()}


def _period(environment: str) -> Period | None:
    known = environments.get(environment)
    tally = None if environments.is_personal(known) else counting.stored(known)
    return (
        Period.last(recent_viewers.DAYS, tally) if tally and tally.since and tally.until else None
    )


def _variants(side: Side) -> dict[str, str]:
    """Return whether each variant has its template's present version, by its dashboard's UUID."""
    on_record = {
        k: its for k, its in variants.on_record(side.name).items() if side.view.has("dashboard", k)
    }
    marks = {each.uuid: each.fingerprint for each in side.held.values()} if on_record else {}
    return {
        uuid: "lagging" if its.lags(marks) else "current"
        for uuid, its in on_record.items()
        if its.template in marks
    }


def _pins(estate: Estate) -> dict[str, list[str]]:
    """Return the pinned fields of every environment, by their assets' shared UUIDs."""
    found = defaultdict[str, list[str]](list)
    for name, side in estate.sides.items():
        for uuid, its in side.pins.items():
            found[uuid] += [f"{name}: {pin.path}" for pin in its]
    return found


def _details(
    estate: Estate, kind: Kind, environment: str, period: Period | None
) -> dict[str, tuple[str, Json, str]]:
    side = estate.sides[environment]
    view, rows = side.view, list(side.view.rows(kind).values())
    verdicts = checks.of(environment, view).verdicts if kind != "dataset" else None
    counts = {}
    if period and kind == "dashboard":
        counts = {uuid: each.views for uuid, each in figures.views(period).items()}
    elif period:
        counts = {uuid: each["loads"] for uuid, each in figures.loads(period).items()}
    synced = _variants(side) if kind == "dashboard" else {}
    pinned = _pins(estate)
    has_pins = any(side.shared(row["uuid"]) in pinned for row in rows)
    found = {}
    for row in rows:
        uuid = row["uuid"]
        details: Json = {"variant": synced.get(uuid)} if synced else {}
        if has_pins:
            details["pins"] = ", ".join(pinned.get(side.shared(uuid), []))
        if verdicts is not None:
            details["health"] = verdicts[uuid].status.value if uuid in verdicts else "unchecked"
            details["views" if kind == "dashboard" else "loads"] = (
                counts.get(uuid, 0) if period else None
            )
        details |= search.details(view, kind, row) | {
            "owners": ", ".join(listed.owners(row)),
            "changed_at": moment(row["changed_on_utc"]),
        }
        found[side.shared(uuid)] = uuid, details, view.superset.link(kind, row["id"])
    return found
