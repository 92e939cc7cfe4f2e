"""Carrying out a plan for banners. It touches their nodes alone, in the layout as it is by then."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from core.clock import now
from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from ops.changes.watches import Later, Look, Watch
from ops.environments import servers
from ops.execution import summaries
from ops.execution.executor import Executor
from ops.kinds import banners
from ops.kinds.fields import without
from ops.live import Instance
from ops.maintenance import layouts, plans, records
from ops.maintenance.payload import EXECUTOR, Payload, Snapshot
from ops.objects import Scope
from ops.objects.assets import digest
from ops.plan import Plan
from ops.planning import Desired
from ops.results import Links, Result
from ops.superset import Rejected
from ops.superset.writing import writer_for

Wanted = dict[str, dict[str, Json | None]]
"""By dashboard and then by banner: the settings of its node, or None if it must not show."""


class BannerExecutor(Executor):
    target: Instance

    def __init__(self, plan: Plan, change_id: str, requester: str) -> None:
        super().__init__(plan, change_id, requester)
        assert plan.environment is not None
        self._payload = Payload.model_validate(plan.payload)
        self.target = Instance.of(plan.environment)
        self._wanted = _wanted_by([self._payload])

    def snapshot(self) -> Json:
        payload, target = self._payload, self.target
        positions = layouts.read(target, self._wanted)
        if (
            records.among(target.name, payload.touched) != payload.seen
            or any(each.dashboard not in positions for each in payload.put)
            or any(each.ends_at and each.ends_at <= now() for each in payload.put_at(now()))
        ):
            raise StalePlan(
                Text(
                    "{target} has changed since the plan was made. Plan again.", target=target.name
                )
            )
        before = {
            uuid: {key: banners.of(position).get(key) for key in self._wanted[uuid]}
            for uuid, position in positions.items()
        }
        return Snapshot(
            before=before, layouts={k: _digest(v) for k, v in positions.items()}
        ).model_dump(mode="json")

    def apply(self, snapshot: Json) -> None:
        _write(self.target, self._wanted)

    def verify(self, snapshot: Json) -> list[Text]:
        return self._departures(self._wanted)

    def restore(self, snapshot: Json) -> list[Text]:
        return self._put_back(Snapshot.model_validate(snapshot).before)

    def look_after(
        self, snapshot: Json, watch: Watch, later: Sequence[Later], *, is_over: bool
    ) -> Look:
        """Take back the lost write if it has landed. Nothing else moves our banners.

        It held the whole layout. So later banners, and edits that a look has seen, come back too.
        """
        taken = Snapshot.model_validate(snapshot)
        since = _wanted_since(later)
        before = {uuid: without(own, *since[uuid]) for uuid, own in taken.before.items()}
        positions = layouts.read(self.target, before)
        if all(_agrees(position, before[uuid]) for uuid, position in positions.items()):
            return Look(seen=positions)
        for uuid, seen in (watch.seen or {}).items():
            if uuid in positions and _digest(positions[uuid]) == taken.layouts.get(uuid):
                with suppress(Rejected):  # What follows reports it.
                    writer_for(self.target.superset).set_position(uuid, seen)
                self.target.forget_assets()
        return Look(self._put_back({uuid: own | since[uuid] for uuid, own in before.items()}))

    def record(self) -> None:
        target = self.target
        written = dict.fromkeys(self._wanted, "dashboard")
        servers.note_writing(target.name, written, target.inventory.by_key)
        # A release may have planned a banner for a dashboard that had no id yet.
        put = [
            each.model_copy(update=next(iter(self._links([each.dashboard])), {}))
            for each in self._payload.put
        ]
        records.write(target.name, self._payload.model_copy(update={"put": put}), self.change_id)

    def result(self, snapshot: Json) -> Result:
        put = self._payload.put
        shown = sum(each.is_shown for each in put)
        summary = summaries.done(
            self.plan.title,
            Text("{count:# banner|# banners} put up", count=shown),
            Text("{count:# banner|# banners} scheduled", count=len(put) - shown),
            Text("{count:# banner|# banners} removed", count=len(self._payload.remove)),
        )
        if any(each.is_timed for each in put):
            summary = Text("{summary} {advice}", summary=summary, advice=plans.NEEDS_SERVER)
        return Result.of(summary, Links(self._links(self._wanted)))

    def opposite(self, snapshot: Json) -> Desired:
        return plans.opposite(self.target, self._payload)

    def _links(self, dashboards: Iterable[str]) -> list[Json]:
        return self.target.links(uuid for uuid in dashboards if self.target.has("dashboard", uuid))

    def _put_back(self, before: Wanted) -> list[Text]:
        try:
            _write(self.target, before)
        except Rejected as error:
            leftovers = self._departures(before)
            return [*leftovers, error.text] if leftovers else []
        return self._departures(before)

    def _departures(self, wanted: Wanted) -> list[Text]:
        target = self.target
        target.forget_assets()
        return [
            Text(
                "The banners of “{dashboard}” are not as they should be.",
                dashboard=target.inventory.by_key("dashboard")[uuid]["name"],
            )
            for uuid, position in layouts.read(target, wanted).items()
            if not _agrees(position, wanted[uuid])
        ]


def keep_later_banners(target: Instance, touched: Scope, later: Sequence[Later]) -> None:
    """A lost write of a dashboard holds its whole layout, with the banners that it had then."""
    since = {uuid: own for uuid, own in _wanted_since(later).items() if uuid in touched}
    ours = target.superset.activity.last_edited_by_us("dashboard") if since else set()
    wanted = {k: own for k, own in since.items() if target.inventory.id_of("dashboard", k) in ours}
    with suppress(Rejected):  # It must not keep the rest of that write from being taken back.
        _write(target, wanted)


def _write(target: Instance, wanted: Wanted) -> None:
    """Superset has no locks, so each layout is read at the last moment before it is written."""
    for uuid, own in wanted.items():
        position = layouts.read(target, [uuid]).get(uuid)
        if position is not None and not _agrees(position, own):
            shown = {key: node for key, node in (banners.of(position) | own).items() if node}
            writer_for(target.superset).set_position(uuid, banners.showing(position, shown))


def _wanted_since(later: Sequence[Later]) -> Wanted:
    return _wanted_by(Payload.model_validate(p.payload) for p, _ in later if p.executor == EXECUTOR)


def _wanted_by(payloads: Iterable[Payload]) -> Wanted:
    wanted: Wanted = defaultdict(dict)
    for payload in payloads:
        for each in payload.touched:
            shows = each.is_shown and each in payload.put
            wanted[each.dashboard][each.id] = banners.saying(each.message) if shows else None
    return wanted


def _digest(position: Json) -> str:
    return digest(banners.showing(position, {}))


def _agrees(position: Json, wanted: dict[str, Json | None]) -> bool:
    return all(
        banners.is_on_every_tab(position, key) if node else not banners.has_trace(position, key)
        for key, node in wanted.items()
    )
