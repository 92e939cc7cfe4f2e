"""Carrying out a plan for assets and records."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from core.errors import InvalidInput, StalePlan
from core.text import Text
from db.columns import Json
from db.models import DatasetAlias
from db.session import transaction
from ops.assets import Scope, State
from ops.changes.executor import Executor
from ops.environments import servers
from ops.kinds import ROW_RULE
from ops.live import Instance, writer
from ops.permissions import effects, safeguards
from ops.plan import Choices, Plan
from ops.planning import (
    baselines,
    breakage,
    collisions,
    fitting,
    late,
    numbers,
    readback,
    records,
    row_rules,
    undoing,
    usage,
)
from ops.planning.payload import Payload, Snapshot
from ops.records import Edit, clauses, writing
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
            or writing.pending(writing.opposite(payload.edits), target)
            or safeguards.objections(payload.edits, target)
            or effects.have_moved(self.plan, payload, target)
        ):
            raise StalePlan(
                Text(
                    "{target} has changed since the plan was made. Plan again.", target=target.name
                )
            )
        self._try_clauses()
        return Snapshot(before=before, broken=broken, numbers=readings).model_dump(mode="json")

    def apply(self, snapshot: Json) -> None:
        before, payload = Snapshot.model_validate(snapshot).before, self._payload
        target = self._target
        writing.write(writing.can_precede_assets(payload.edits, target), target)
        writer.write(target, before, self._wanted, payload.remove, payload.remove_rules)
        if payload.edits:
            target.forget_assets()
            writing.write(payload.edits, target)

    def verify(self, snapshot: Json) -> list[Text]:
        payload = self._payload
        departures = self._departures(
            self._look(), self._wanted, payload.remove, payload.remove_rules
        )
        departures += writing.departures(payload.edits, self._target)
        broken = Snapshot.model_validate(snapshot).broken
        if departures or broken is None:
            return departures
        return breakage.since(broken, payload, self._target)

    def restore(self, snapshot: Json) -> list[Text]:
        before = Snapshot.model_validate(snapshot).before
        return self._reverse(self._payload.edits, before, self._payload.touched)

    def take_back_late(self, snapshot: Json, later: Sequence[Plan]) -> list[Text] | None:
        expected = late.expected(Snapshot.model_validate(snapshot).before, later)
        present = self._look()
        ours, doubtful = late.traces(self._payload, expected, present, self._target)
        landed = late.edits(self._payload.edits, later, self._target)
        idle = writer.idle_rules(self._target, self._payload.created_rules)
        if not (ours or doubtful or landed or idle):
            return None
        unexplained = readback.departures(present, expected.only(doubtful), {})
        return self._reverse(landed, expected, ours) + unexplained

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
        before = Snapshot.model_validate(snapshot).before
        planned = undoing.plan(title, self._payload, before, self._target, choices)
        if self.plan.people:
            planned = effects.with_people(planned, self._target)
            planned.blockers += effects.objections_to_undo(planned, self.plan)
        return planned

    @property
    def _wanted(self) -> State:
        return records.with_role_ids(self._payload.write, self._target)

    def _try_clauses(self) -> None:
        for edit in self._payload.edits:
            if edit.is_untried:
                rule = (writing.present(edit, self._target) or {}) | (edit.after or {})
                for cause in clauses.failures(
                    rule["clause"], rule["datasets"], self._target
                ).values():
                    raise InvalidInput(Text("{cause} Nothing was changed.", cause=cause))

    def _reverse(self, edits: list[Edit], earlier: State, scope: Scope) -> list[Text]:
        """In the order of `apply`. What a refusal leaves undone is reported."""
        target, back = self._target, writing.opposite(edits)
        target.forget_assets()
        with suppress(Rejected):
            writing.write(writing.can_precede_assets(back, target), target)
        leftovers = self._put_back(earlier, scope)
        for edit in sorted(back, key=lambda edit: edit.after is None):
            with suppress(Rejected):
                writing.write([edit], target)
        return leftovers + writing.departures(back, target)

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
