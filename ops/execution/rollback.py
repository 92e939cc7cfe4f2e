"""Putting the target back after a change that failed, in the same safe order as any change."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from db.models import Role
from ops.changes.payload import Payload, Snapshot, payloads
from ops.changes.watches import Later, Look, Watch
from ops.execution import readback, writing
from ops.execution.lost_writes import Sight, Traces
from ops.live import Instance
from ops.live.edits import departures, pending
from ops.objects import Edit, Scope, State, Transition
from ops.plan import Plan
from ops.planning import order, usage
from ops.planning.access import AccessReview
from ops.planning.records import NEW_ROLE
from ops.superset import Rejected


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
        return Sight.now(self._payload, self._target).model_dump(mode="json")

    def look_after(self, watch: Watch, later: Sequence[Later], *, is_over: bool) -> Look:
        """Take back a lost write that has landed, to how things were at the look before."""
        payload, target, before = self._payload, self._target, self._snapshot.before
        last = Sight(assets=before, records=[edit.before for edit in payload.edits])
        last = Sight.model_validate(watch.seen) if watch.seen else last
        seen = last.after(payloads(each.plan for each in later if each.is_unseen), payload.edits)
        now = Sight.now(payload, target)
        traces = Traces(payload.transition(before), watch.lost, target)
        ours, doubtful = traces.of_assets(seen.assets, now.assets)
        edits, roles = traces.of_records(seen, now), traces.deleted_roles(seen, now)
        bereft = {k: roles & its.roles.keys() for k, its in seen.assets.access.items()}
        ours |= {uuid: "dashboard" for uuid in now.assets.assets if bereft.get(uuid)}
        moved = readback.differing(now.assets, seen.assets, payload.touched)
        now.edited = sorted({*seen.edited, *moved} - ours.keys())
        has_landed = ours or doubtful or edits
        if not (has_landed or (is_over if watch.is_held else self._has_idle_rules())):
            return Look(seen=now.model_dump(mode="json"))
        goal = traces.without_ours(seen.assets, now.assets)
        back = self._way_back(goal, ours, edits, now.assets)
        for uuid, access in back.new.access.items():
            access.roles = access.roles | dict.fromkeys(bereft.get(uuid, ()), NEW_ROLE)
        if watch.is_held:
            return Look(self._finish(back, now, [each.plan for each in later]))
        unexplained = readback.departures(now.assets, seen.assets.only(doubtful), {})
        if self._snapshot.takes_access and AccessReview.ahead_of(back, target).widens:
            # Somebody may as well have taken that access by hand, when the change failed.
            self._narrow(back)
            return Look(readback.of_transition(back, [], target))
        return Look(self._make(back) + unexplained)

    def _finish(self, landed: Transition, now: Sight, later: Sequence[Plan]) -> list[Text]:
        """End a rollback that was held. What was done since, by people or by us, stays."""
        payload, before, since = self._payload, self._snapshot.before, payloads(later)
        taken_over = {uuid for each in since for uuid in each.scope}
        edited = {k: kind for k, kind in payload.touched.items() if k in now.edited}
        scope = {k: v for k, v in payload.touched.items() if k not in {*taken_over, *edited}}
        edits = payload.transition(before).opposite().edits
        back = self._way_back(before, scope, edits, now.assets)
        theirs = [edit for each in since for edit in each.edits]
        if any(edit.is_of_same_record(own) for edit in theirs for own in payload.edits) or (
            any(plan.least_role is Role.ADMIN for plan in later)
            and AccessReview.ahead_of(back, self._target).widens
        ):
            self._narrow(landed)
            return [Text("Access that was given since relies on what is left of it.")]
        mended = landed.new.only(landed.new.assets.keys() - scope.keys())
        new = State.of([*back.new.all(), *mended.all()], back.new.access | mended.access)
        gone = {k: kind for k, kind in edited.items() if k not in before.assets}
        stay = readback.departures(now.assets, before.only(edited), gone)
        return self._make(replace(back, new=new)) + stay

    def _whole_way_back(self) -> Transition:
        payload = self._payload
        back = payload.transition(self._snapshot.before).opposite().edits
        present = readback.look(payload.touched, self._target)
        return self._way_back(self._snapshot.before, payload.touched, back, present)

    def _way_back(
        self, earlier: State, scope: Scope, edits: Sequence[Edit], present: State
    ) -> Transition:
        """Only our own steps are taken out of owners and roles, so what others did there stays."""
        ours = Transition(self._payload.write, earlier.only(scope))
        created = present.only(scope.keys() - earlier.assets.keys())
        new = readback.aim(ours, present, self._target)
        return Transition(present, new, created.scope, pending(edits, self._target))

    def _make(self, back: Transition) -> list[Text]:
        target, rules = self._target, self._payload.created_rules
        if self._is_made(back):
            return []
        try:
            schedule = order.schedule(
                AccessReview.ahead_of(self._sparing_what_is_used(back), target)
            )
            writing.write(schedule, target, self._change_id)
            writing.remove_idle_rules(target, rules)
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

    def _sparing_what_is_used(self, back: Transition) -> Transition:
        expendable = [*self._payload.seen_rules, writing.curtain(self._change_id).name]
        kept = usage.still_used(self._target, back.removed, back.new, expendable)
        return replace(back, removed={k: v for k, v in back.removed.items() if k not in kept})

    def _is_made(self, back: Transition) -> bool:
        return not (
            back.edits
            or readback.departures(back.old, readback.as_read(back.new, self._target), back.removed)
            or self._has_idle_rules()
        )

    def _has_idle_rules(self) -> bool:
        """Whether a rule that the change created, its curtain included, is left with no use."""
        curtain = writing.curtain(self._change_id).name
        return curtain in self._target.inventory.by_key("row_rule") or bool(
            writing.idle_rules(self._target, self._payload.created_rules)
        )
