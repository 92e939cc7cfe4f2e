"""Carrying out a plan for assets."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from db.models import DatasetAlias
from db.session import transaction
from ops.assets import Asset, Scope, State
from ops.changes.executor import Executor
from ops.environments import servers
from ops.kinds import ROW_RULE, texts
from ops.kinds.references import Reference
from ops.live import Instance, writer
from ops.plan import Choices, Plan
from ops.planning import (
    baselines,
    breakage,
    collisions,
    fitting,
    late,
    numbers,
    planner,
    readback,
    records,
    risks,
    row_rules,
    usage,
)
from ops.planning.desired import Desired
from ops.planning.payload import Payload, Snapshot
from ops.results import Facts, Links, Notes, Numbers, Offers, Part, Result, Table, offer
from ops.superset import Rejected, SupersetError


class AssetExecutor(Executor):
    def __init__(self, plan: Plan, change_id: str, requester: str) -> None:
        super().__init__(plan, change_id, requester)
        assert plan.environment is not None
        self._payload = Payload.model_validate(plan.payload)
        self._target = Instance.of(plan.environment)
        self._target.inventory.charts.expect(
            [k for k, v in self._payload.scope.items() if v == "chart"]
        )

    def snapshot(self) -> Json:
        payload, target = self._payload, self._target
        broken, readings = None, []
        if breakage.is_watched(payload, target):
            broken = sorted(breakage.broken(payload, target))
            readings = numbers.measure(payload.measured, target)
            target.forget_assets()  # Queries take long, and the snapshot must be fresh.
        before = target.with_access(target.read(payload.touched), identified=True)
        if (
            self._has_moved(before)
            or usage.affected(target, payload.write.scope, payload.scope) != self.plan.affected
            or collisions.takeovers(payload.write, payload.remove, target)
            or fitting.missing_references(payload.write, target)
            or usage.still_used(target, payload.remove, payload.write, payload.seen_rules)
            or row_rules.stamps(payload.seen_rules, target) != payload.seen_rules
            or records.pending(self._reversed_edits, target)
        ):
            raise StalePlan(
                Text(
                    "{target} has changed since the plan was made. Plan again.", target=target.name
                )
            )
        return Snapshot(before=before, broken=broken, numbers=readings).model_dump(mode="json")

    def apply(self, snapshot: Json) -> None:
        before, payload = Snapshot.model_validate(snapshot).before, self._payload
        records.write(payload.edits, self._target)
        writer.write(self._target, before, payload.write, payload.remove, payload.remove_rules)

    def verify(self, snapshot: Json) -> list[Text]:
        payload = self._payload
        departures = self._departures(
            self._look(), payload.write, payload.remove, payload.remove_rules
        )
        departures += records.departures(payload.edits, self._target)
        broken = Snapshot.model_validate(snapshot).broken
        if departures or broken is None:
            return departures
        return breakage.since(broken, payload, self._target)

    def restore(self, snapshot: Json) -> list[Text]:
        before = Snapshot.model_validate(snapshot).before
        return self._unedit(self._reversed_edits) + self._put_back(before, self._payload.touched)

    def take_back_late(self, snapshot: Json, later: Sequence[Plan]) -> list[Text] | None:
        expected = late.expected(Snapshot.model_validate(snapshot).before, later)
        present = self._look()
        ours, doubtful = late.traces(self._payload, expected, present, self._target)
        landed = late.edits(self._payload.edits, later, self._target)
        idle = writer.idle_rules(self._target, self._payload.created_rules)
        if not (ours or doubtful or landed or idle):
            return None
        unexplained = readback.departures(present, expected.only(doubtful), {})
        unedited = self._unedit([edit.reversed() for edit in landed])
        return unedited + self._put_back(expected, ours) + unexplained

    def record(self) -> None:
        environment = self._target.name
        servers.note_writing(environment, self._payload.touched, self._target.inventory.by_key)
        with transaction() as session:
            server = servers.id_of(session, environment)
            baselines.record(session, environment, self._payload.baselines, self._payload.remove)
            for own, shared in self._payload.aliases.items():
                session.merge(DatasetAlias(server=server, local_uuid=own, canonical_uuid=shared))

    def result(self, snapshot: Json) -> Result:
        counts = self.plan.counts()
        shown = [uuid for uuid, kind in self._payload.scope.items() if kind == "dashboard"]
        summary = Text(
            "{title}: done and verified. Created: {created}, changed: {changed}, "
            "removed: {removed}.",
            title=self.plan.title,
            created=counts["create"],
            changed=counts["change"],
            removed=counts["remove"],
        )
        if left := len(self.plan.by_hand):
            summary = Text("{summary} Left to mend by hand: {count}.", summary=summary, count=left)
        return Result.of(
            summary,
            Links(self._target.links(shown)),
            Facts(warnings=self.plan.warnings),
            *([Table(by_hand=self.plan.by_hand)] if self.plan.by_hand else []),
            *self._next_steps(),
            *self._numbers(Snapshot.model_validate(snapshot).numbers),
        )

    def plan_undo(self, title: Text, snapshot: Json, choices: Choices) -> Plan:
        """Restore what the change altered or removed, and remove what it created."""
        written, target = self._payload.write, self._target
        before = Snapshot.model_validate(snapshot).before
        # Where the change altered only access, later edits to the content are none of its business.
        unaltered = {
            a.uuid: a.kind
            for a in before.only(written.assets).all()
            if a.satisfies(written.assets[a.uuid])
        }
        edits, edited_since = records.taken_back(self._payload.edits, target)
        relinked = _relinked(self._payload, target)
        desired = Desired(
            before.updated([*target.read(unaltered).only(unaltered).all(), *relinked]),
            target.name,
            resets_access={
                uuid
                for uuid, access in written.access.items()
                if uuid in before.access and before.access[uuid].essence() != access.essence()
            },
            spares=before.assets.keys() - self._payload.touched.keys() - {a.uuid for a in relinked},
            unwanted={k: kind for k, kind in written.scope.items() if k not in before.assets},
            unwanted_rules=self._payload.created_rules,
            expendable_rules=self._payload.seen_rules,
            baselines={a.uuid: a.fingerprint() for a in written.all() if a.uuid not in unaltered},
            sets_baselines=bool(self._payload.baselines),
            edits=edits,
        )
        planned = planner.plan(title, desired, target, choices)
        if edited_since:
            planned.warnings.append(risks.edited_after_change(edited_since, target.name))
        return planned

    @property
    def _reversed_edits(self) -> list[records.Edit]:
        return [edit.reversed() for edit in self._payload.edits]

    def _unedit(self, edits: list[records.Edit]) -> list[Text]:
        with suppress(Rejected):  # What it leaves undone is reported next.
            records.write(edits, self._target)
        return records.departures(edits, self._target)

    def _next_steps(self) -> list[Part]:
        """Verified means that the definitions are as planned. Whether charts work is another."""
        if not self.plan.affected:
            return []
        arguments = {"environment": self._target.name, "dashboards": self.plan.affected}
        return [
            Offers([offer(Text("Check the affected dashboards"), "check_dashboard", **arguments)])
        ]

    def _numbers(self, before: list[numbers.Reading]) -> list[Part]:
        """The change is verified by now, and stays so if they cannot be taken."""
        if not before:
            return []
        try:
            return [Numbers(numbers.measured(self._payload.measured, before, self._target))]
        except SupersetError as error:
            return [Notes([Text("The numbers could not be measured. {cause}", cause=error.text)])]

    def _has_moved(self, before: State) -> bool:
        """`before` has the touched assets. Others are read only if their time of change moved."""
        payload, target = self._payload, self._target
        suspects = payload.touched | {
            uuid: seen.kind
            for uuid, seen in payload.seen.items()
            if seen.changed_on != target.changed_on(seen.kind, uuid)
        }
        present = target.read(suspects).only(suspects)
        expected = {uuid: seen for uuid, seen in payload.seen.items() if uuid in suspects}
        return present.assets.keys() != expected.keys() or any(
            present.assets[uuid].fingerprint() != seen.fingerprint
            or (seen.access is not None and before.access[uuid].essence() != seen.access)
            for uuid, seen in expected.items()
        )

    def _put_back(self, earlier: State, scope: Scope) -> list[Text]:
        before = earlier.only(scope)
        created = {uuid: kind for uuid, kind in scope.items() if uuid not in before.assets}
        present, rules = self._look(), self._payload.created_rules
        if not self._departures(present, before, created, rules):
            return []
        kept = usage.still_used(self._target, created, before, self._payload.seen_rules)
        unwanted = {uuid: kind for uuid, kind in created.items() if uuid not in kept}
        try:
            writer.write(self._target, present, before, unwanted, rules)
        except Rejected as error:
            leftovers = self._departures(self._look(), before, created, rules)
            return [*leftovers, error.text] if leftovers else []
        return self._departures(self._look(), before, created, rules)

    def _departures(
        self, present: State, wanted: State, unwanted: Scope, unwanted_rules: Collection[str]
    ) -> list[Text]:
        # A number in a link or a macro may have come to name something since it was planned.
        wanted = wanted.updated(map(self._target.as_read, wanted.all()))
        return readback.departures(present, wanted, unwanted) + [
            Text("The {kind} “{name}” is still there.", kind=ROW_RULE.title, name=name)
            for name in writer.idle_rules(self._target, unwanted_rules)
        ]

    def _look(self) -> State:
        """The touched assets as they are now."""
        target = self._target
        target.forget_assets()
        return target.with_access(target.read(self._payload.touched).only(self._payload.touched))


def _relinked(payload: Payload, target: Instance) -> list[Asset]:
    """What comes back gets a new id, so links that still have the old one are led to it."""
    uuids: dict[tuple[str, int], str] = {
        (payload.remove[uuid], number): uuid for uuid, number in payload.former_ids.items()
    }

    def visit(found: Reference) -> Any:
        return uuids.get((found.kind, found.key), found.key) if found.is_link else found.key

    linking = target.read(payload.linking).only(payload.linking)
    return [asset.holding(texts.visited(asset.content, visit)) for asset in linking.all()]
