"""Putting the target back after a change that failed, in the same safe order as any change."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from db.models import Role
from ops.assets import Scope, State
from ops.live import Instance, writer
from ops.plan import Plan
from ops.planning import lost_writes, order, readback, usage, writing
from ops.planning.access import AccessReview
from ops.planning.payload import Held, Payload, Snapshot
from ops.records import Edit
from ops.records.writing import departures, pending
from ops.superset import Rejected
from ops.transition import Transition


class Rollback:
    """Each method that writes returns what still differs from how the target should be."""

    def __init__(
        self, payload: Payload, snapshot: Snapshot, target: Instance, change_id: str
    ) -> None:
        self._payload = payload
        self._snapshot = snapshot
        self._target = target
        self._change_id = change_id

    def run(self) -> list[Text]:
        return self._make(self._whole_way_back())

    def hold(self) -> Json | None:
        """Take back only what was given, if a lost write could show too much without the rest.

        Returns how that leaves the target, or None if the whole rollback is safe.
        """
        if not self._snapshot.relies_on_order or self._is_made(back := self._whole_way_back()):
            return None
        self._narrow(back)
        state = self._look()
        held = Held(state=state, unmade=pending(self._payload.edits, self._target))
        return held.model_dump(mode="json")

    def finish(self, later: Sequence[Plan], *, waits: bool) -> list[Text] | None:
        """End a rollback that was held. Returns None while it `waits` and nothing has landed."""
        payload, target, held = self._payload, self._target, self._snapshot.held
        assert held is not None
        present, left = self._look(), lost_writes.expected(held.state, later)
        ours, doubtful = lost_writes.traces(payload, left, present, target)
        if waits and not (ours or doubtful or lost_writes.landed(held.unmade, later, target)):
            return None
        expected = lost_writes.expected(self._snapshot.before, later)
        # What people have edited since is theirs to keep.
        edited = readback.differing(present, left, payload.touched).keys() - ours - doubtful.keys()
        scope = {uuid: kind for uuid, kind in payload.touched.items() if uuid not in edited}
        back = self._way_back(
            expected, scope, lost_writes.not_redone(payload.edits, later), present
        )
        if any(plan.least_role is Role.ADMIN for plan in later) and self._widens(back):
            self._narrow(back)
            return [Text("Access that was given since relies on what is left of it.")]
        gone = {uuid: payload.touched[uuid] for uuid in edited - expected.assets.keys()}
        return self._make(back) + readback.departures(present, expected.only(edited), gone)

    def take_back_late(self, later: Sequence[Plan]) -> list[Text] | None:
        """Take back what a lost write has done since the rollback. None if it has done nothing."""
        payload, target = self._payload, self._target
        present, expected = self._look(), lost_writes.expected(self._snapshot.before, later)
        ours, doubtful = lost_writes.traces(payload, expected, present, target)
        landed = lost_writes.landed(payload.edits, later, target)
        is_curtained = self._snapshot.is_curtained and self._is_curtained()
        idle = writer.idle_rules(target, payload.created_rules)
        if not (ours or doubtful or landed or idle or is_curtained):
            return None
        unexplained = readback.departures(present, expected.only(doubtful), {})
        return self._make(self._way_back(expected, ours, landed, present)) + unexplained

    def _whole_way_back(self) -> Transition:
        payload = self._payload
        return self._way_back(self._snapshot.before, payload.touched, payload.edits, self._look())

    def _way_back(
        self, earlier: State, scope: Scope, edits: Sequence[Edit], present: State
    ) -> Transition:
        """Only our own steps are taken out of owners and roles, so what others did there stays."""
        ours = Transition(self._payload.write, earlier.only(scope))
        created = present.only(scope.keys() - earlier.assets.keys())
        back = pending([edit.reversed() for edit in reversed(edits)], self._target)
        return Transition(present, readback.aim(ours, present, self._target), created.scope, back)

    def _make(self, back: Transition) -> list[Text]:
        target, rules = self._target, self._payload.created_rules
        if self._is_made(back):
            return []
        try:
            schedule = order.schedule(
                AccessReview.ahead_of(self._sparing_what_is_used(back), target)
            )
            writing.write(schedule, target, self._change_id)
            writer.remove_idle_rules(target, rules)
            causes = []
        except (Rejected, StalePlan) as error:
            causes = [error.text]
        if leftovers := readback.of_transition(back, rules, target):
            curtain = writing.curtain(self._change_id).reversed()
            return leftovers + causes + departures([curtain], target)
        return writing.open_curtain(target, self._change_id)

    def _narrow(self, back: Transition) -> None:
        stages = order.schedule(AccessReview.ahead_of(back, self._target)).narrowing
        with suppress(Rejected, StalePlan):
            writing.write_stages(stages, self._target)

    def _widens(self, back: Transition) -> bool:
        return AccessReview.ahead_of(back, self._target).widens

    def _sparing_what_is_used(self, back: Transition) -> Transition:
        expendable = [*self._payload.seen_rules, writing.curtain(self._change_id).name]
        kept = usage.still_used(self._target, back.removed, back.new, expendable)
        return replace(back, removed={k: v for k, v in back.removed.items() if k not in kept})

    def _is_made(self, back: Transition) -> bool:
        return not (
            back.edits
            or readback.departures(back.old, readback.as_read(back.new, self._target), back.removed)
            or writer.idle_rules(self._target, self._payload.created_rules)
            or self._is_curtained()
        )

    def _is_curtained(self) -> bool:
        return writing.curtain(self._change_id).name in self._target.inventory.by_key("row_rule")

    def _look(self) -> State:
        return readback.look(self._payload.touched, self._target)
