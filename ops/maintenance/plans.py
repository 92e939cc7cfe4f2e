"""Planning to put banners up, to take them down, and to undo either."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from access import time_zones
from core.clock import now
from core.errors import NotFound
from core.text import Text, tr
from db.columns import Json, short_id
from db.models import Role
from ops import mirror, planning
from ops.kinds import banners
from ops.kinds.resolver import ALL
from ops.live import Instance, entries, rehearsal
from ops.maintenance import layouts, records, times
from ops.maintenance.payload import EXECUTOR, Payload, Placement
from ops.plan import FieldChange, ObjectChange, Plan
from ops.planning import Desired, Findings
from ops.planning.steps import OtherStep

NEEDS_SERVER = Text(
    "A timed start or end needs a running Dashwarden server (`dashwarden serve`). While none runs "
    "it waits, and happens once one does."
)


@dataclass(frozen=True)
class MoveBanners(OtherStep):
    """Put banners up and take them down. They are text in a layout, and open nothing."""

    banners: Payload

    executor = EXECUTOR
    least_role = Role.OPERATOR

    def objects(self) -> list[ObjectChange]:
        fields: dict[tuple[str, str], list[FieldChange]] = defaultdict(list)
        for each in self.banners.put:
            fields[each.title, each.dashboard] += _fields(each, "new", self.banners.duration)
        for each in self.banners.remove:
            fields[each.title, each.dashboard] += _fields(each, "old")
        return [
            ObjectChange(action="change", kind="dashboard", uuid=uuid, name=name, fields=changes)
            for (name, uuid), changes in sorted(fields.items())
        ]

    def payload(self) -> Json:
        return self.banners.model_dump(mode="json")


def start(
    target: Instance,
    dashboards: Sequence[str],
    tables: Sequence[str],
    *,
    message: str | None = None,
    starts: str | None = None,
    until: str | None = None,
) -> Plan:
    """One banner for the named dashboards, and for all that depend on the tables."""
    moment = rehearsal.moment()
    window = times.window(starts, until, moment, time_zones.current())
    rows = _named(target, dashboards) + [r for table in tables for r in _dependent(target, table)]
    if not rows:
        raise NotFound(Text("{target} has no dashboards to put a banner on.", target=target.name))
    banner_id = short_id()
    message = message or tr("Maintenance is under way. Data may be incomplete or out of date.")
    put = [
        Placement(
            id=banner_id,
            dashboard=uuid,
            message=" ".join(message.split()),
            starts_at=window.starts_at,
            ends_at=window.ends_at,
            is_shown=window.starts_at <= moment,
            **entries.dashboard_link(target.superset, row),
        )
        for uuid, row in {row["uuid"]: row for row in rows}.items()
    ]
    title = Text(
        "Start maintenance of {dashboards} on {target}",
        dashboards=planning.titled(each.title for each in put),
        target=target.name,
    )
    notes = [*window.readings]
    if tables:
        notes.append(
            Text("This covers the dashboards that depend on {tables} today.", tables=tables)
        )
    chosen = {each.dashboard for each in put}
    if busy := {each.title for each in records.placements(target.name) if each.dashboard in chosen}:
        notes.append(
            Text(
                "{titles:This dashboard has|These dashboards have} another banner too, which "
                "stays: {titles}.",
                titles=sorted(busy),
            )
        )
    wanted = desired(target, Findings(notes=notes), put=put, duration=window.duration)
    return planning.plan(title, wanted, target)


def end(target: Instance, dashboards: Sequence[str], banner_id: str | None = None) -> Plan:
    """Take down and call off the banners of these dashboards, or else of all."""
    found = records.placements(target.name)
    if dashboards:
        uuids = [row["uuid"] for row in _named(target, dashboards)]
        found = [each for each in found if each.dashboard in uuids or ALL in dashboards]
        known = {each.key for each in found}
        found += [each for each in _in_layouts(target, uuids) if each.key not in known]
    if banner_id and not (found := [each for each in found if each.id == banner_id]):
        raise NotFound(
            Text("There is no banner {id} there. List the banners to see their ids.", id=banner_id)
        )
    title = Text("End maintenance on {target}", target=target.name)
    return planning.plan(title, desired(target, remove=found), target)


def opposite(target: Instance, payload: Payload) -> Desired:
    """Remove the banners that the change put up or scheduled, and bring back those it removed."""
    moment = now()
    back = [each for each in payload.remove if target.has("dashboard", each.dashboard)]
    lapsed = [each for each in back if each.ends_at and each.ends_at <= moment]
    put = [
        each.model_copy(
            update={
                "is_shown": each.starts_at <= moment,
                "ends_at": None if each in lapsed else each.ends_at,
                "approval": None,
            }
        )
        for each in back
    ]
    # A change that failed half-way has left nodes, but no record.
    nodes = {each.key for each in _in_layouts(target, {each.dashboard for each in payload.put})}
    present = {each.key: each for each in payload.put if each.key in nodes}
    present |= {each.key: each for each in records.among(target.name, payload.put)}
    warning = Text("The banner's time has run out, so it now stays until somebody ends it.")
    findings = Findings(warnings=[warning] if lapsed else [])
    return desired(target, findings, put=put, remove=list(present.values()))


def desired(
    target: Instance,
    findings: Findings | None = None,
    *,
    put: Sequence[Placement] = (),
    remove: Sequence[Placement] = (),
    duration: timedelta | None = None,
) -> Desired:
    seen = records.among(target.name, [*put, *remove])
    step = MoveBanners(Payload(put=[*put], duration=duration, remove=[*remove], seen=seen))
    notes = list(dict.fromkeys(note for each in put for note in _timetable(each, duration)))
    return Desired([step], (findings or Findings()) + Findings(notes=notes))


def _fields(
    placement: Placement, side: str, duration: timedelta | None = None
) -> list[FieldChange]:
    values = {
        "banner": placement.message,
        "banner.starts": None if placement.is_shown else times.spelt(placement.starts_at),
        "banner.until": None if duration else placement.ends_at and times.spelt(placement.ends_at),
        "banner.lasts": duration and times.spelt_duration(duration),
    }
    return [
        FieldChange.model_validate({"path": path, side: value})
        for path, value in values.items()
        if value
    ]


def _timetable(placement: Placement, duration: timedelta | None) -> list[Text]:
    return [
        Text("The banner goes up with the release, on every top-level tab.")
        if placement.is_shown and rehearsal.is_running()
        else Text("The banner goes up at once, on every top-level tab.")
        if placement.is_shown
        else Text(
            "The banner goes up at {moment:exact_time}, on every top-level tab, with no further "
            "confirmation.",
            moment=placement.starts_at,
        ),
        _ending(placement, duration),
        *[NEEDS_SERVER] * placement.is_timed,
    ]


def _ending(placement: Placement, duration: timedelta | None) -> Text:
    if duration:
        return Text(
            "It comes down by itself {duration:duration} after it goes up.",
            duration=duration,
        )
    if placement.ends_at:
        return Text("It comes down by itself at {moment:exact_time}.", moment=placement.ends_at)
    return Text("It stays until somebody ends the maintenance.")


def _named(target: Instance, references: Sequence[str]) -> list[Json]:
    return target.inventory.resolver("dashboard").several(references)


def _dependent(target: Instance, table: str) -> list[Json]:
    from ops import lineage  # It loads sqlglot, which most commands never need.

    with mirror.looking(target.name) as view:
        found = lineage.trace(view, table)
    rows = target.inventory.by_id("dashboard")
    if dependent := [rows[number] for number in found.ids("dashboard") if number in rows]:
        return dependent
    raise NotFound(
        Text(
            "No dashboard on {target} depends on the table {table}. {advice}",
            target=target.name,
            table=table,
            advice=Text("Did you mean: {similar}?", similar=found.similar)
            if found.similar
            else Text("Check its name, or leave it out."),
        )
    )


def _in_layouts(target: Instance, uuids: Iterable[str]) -> list[Placement]:
    """Some are on no record: Superset's own "Save as" and export take a banner along."""
    rows = target.inventory.by_key("dashboard")
    return [
        Placement(
            id=banner_id,
            dashboard=uuid,
            message=banners.message_of(node),
            starts_at=now(),
            is_shown=True,
            **entries.dashboard_link(target.superset, rows[uuid]),
        )
        for uuid, position in layouts.read(target, uuids).items()
        for banner_id, node in banners.of(position).items()
    ]
