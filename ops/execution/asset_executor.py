"""Carrying out a plan for assets and records."""

from collections.abc import Sequence

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from db.models import DatasetAlias
from db.session import transaction
from ops import memos
from ops.changes.payload import Payload, Snapshot
from ops.changes.watches import Later, Look, Watch
from ops.environments import servers
from ops.execution import readback, staleness, summaries, undoing, writing
from ops.execution.banner_executor import keep_later_banners
from ops.execution.executor import Executor
from ops.execution.rollback import Rollback
from ops.live import Instance
from ops.numbers import clauses
from ops.numbers.totals import Reading
from ops.objects import Edit, State
from ops.plan import Plan
from ops.planning import breakage, numbers, order
from ops.planning.access import AccessReview
from ops.planning.desired import Desired
from ops.results import Facts, Links, Notes, Numbers, Offers, Part, Result, Table, offer
from ops.superset import SupersetError


class AssetExecutor(Executor):
    target: Instance

    def __init__(self, plan: Plan, change_id: str, requester: str) -> None:
        super().__init__(plan, change_id, requester)
        assert plan.environment is not None
        self.target = Instance.of(plan.environment)
        self._payload = Payload.model_validate(plan.payload)
        self._schedule: order.Schedule | None = None
        self.target.inventory.charts.expect(
            [k for k, v in self._payload.scope.items() if v == "chart"]
        )

    def as_planned(self) -> tuple[State, AccessReview]:
        """Return what it touches and who would gain what, or raise that the plan is stale."""
        payload, target = self._payload, self.target
        before = target.with_access(target.read(payload.touched), identified=True)
        staleness.check_objects(self.plan, payload, before, target)
        review = AccessReview.ahead_of(payload.transition(before), target)
        staleness.check_access(self.plan, payload, review, self.change_id)
        return before, review

    def snapshot(self) -> Json:
        payload, target = self._payload, self.target
        broken, readings = None, []
        if breakage.is_watched(payload, target):
            broken = sorted(breakage.broken(payload, target))
            readings = numbers.measure(payload.measured, target)
            target.forget_assets()  # Queries take long, and the snapshot must be fresh.
        before, review = self.as_planned()
        for cause in self._failures([edit for edit in payload.edits if edit.is_untried]):
            raise InvalidInput(Text("{cause} Nothing was changed.", cause=cause))
        self._schedule = order.schedule(review)
        return Snapshot(
            before=before,
            broken=broken,
            numbers=readings,
            effects=review.fingerprints,
            is_curtained=bool(self._schedule.curtained),
            relies_on_order=self._schedule.relies_on_order,
            takes_access=review.takes_away,
        ).model_dump(mode="json")

    def apply(self, snapshot: Json) -> None:
        assert self._schedule is not None
        writing.write(self._schedule, self.target, self.change_id)
        writing.remove_idle_rules(self.target, self._payload.remove_rules)

    def verify(self, snapshot: Json) -> list[Text]:
        """Read the target back. A curtain comes down only once all behind it is right."""
        payload, target, taken = self._payload, self.target, Snapshot.model_validate(snapshot)
        transition = payload.transition(taken.before)
        found = readback.of_transition(transition, payload.remove_rules, target)
        found = found or readback.of_access(transition, taken.effects, target)
        if not found and taken.is_curtained:
            found = writing.open_curtain(target, self.change_id)
        found = found or self._failures([edit for edit in payload.edits if edit.is_tried_after])
        if found or taken.broken is None:
            return found
        # A chart of a retired type could not be drawn before the change that is undone either.
        returning = breakage.retired(payload, target).assets if self.plan.undoes else {}
        return breakage.since([*taken.broken, *returning], payload, target)

    def restore(self, snapshot: Json) -> list[Text]:
        return self._rollback(snapshot).run()

    def hold(self, snapshot: Json) -> Json | None:
        return self._rollback(snapshot).hold()

    def look_after(
        self, snapshot: Json, watch: Watch, later: Sequence[Later], *, is_over: bool
    ) -> Look:
        keep_later_banners(self.target, self._payload.touched, later)
        return self._rollback(snapshot).look_after(watch, later, is_over=is_over)

    def record(self) -> None:
        environment = self.target.name
        servers.note_writing(environment, self._payload.touched, self.target.inventory.by_key)
        with transaction() as session:
            server = servers.id_of(session, environment)
            memos.write(session, environment, self._payload.memos)
            for own, shared in self._payload.aliases.items():
                session.merge(DatasetAlias(server=server, local_uuid=own, canonical_uuid=shared))

    def result(self, snapshot: Json) -> Result:
        shown = [uuid for uuid, kind in self._payload.scope.items() if kind == "dashboard"]
        summary = summaries.of_objects(self.plan)
        if left := len(self.plan.by_hand):
            summary = Text(
                "{summary} {count:# object is|# objects are} left to fix by hand.",
                summary=summary,
                count=left,
            )
        return Result.of(
            summary,
            Links(self.target.links(shown)),
            Facts(warnings=[*self.plan.warnings]),
            *([Table(by_hand=[*self.plan.by_hand])] if self.plan.by_hand else []),
            *self._next_steps(),
            *self._numbers(Snapshot.model_validate(snapshot).numbers),
        )

    def opposite(self, snapshot: Json) -> Desired:
        before = Snapshot.model_validate(snapshot).before
        return undoing.opposite(self._payload, before, self.target, self.change_id)

    def _rollback(self, snapshot: Json) -> Rollback:
        return Rollback(
            self._payload, Snapshot.model_validate(snapshot), self.target, self.change_id
        )

    def _failures(self, edits: list[Edit]) -> list[Text]:
        """Try the clauses of these rules on their datasets."""
        rules = [(self.target.record_of(edit) or {}) | (edit.after or {}) for edit in edits]
        tried = (clauses.failures(r["clause"], r["datasets"], self.target) for r in rules)
        return [cause for causes in tried for cause in causes.values()]

    def _next_steps(self) -> list[Part]:
        """Verified means that the definitions are as planned. Whether charts work is another."""
        if not self.plan.affected:
            return []
        arguments = {"environment": self.target.name, "dashboards": [*self.plan.affected]}
        return [
            Offers([offer(Text("Check the affected dashboards"), "check_dashboard", **arguments)])
        ]

    def _numbers(self, before: list[Reading]) -> list[Part]:
        """The change is verified by now, and stays so if they cannot be taken."""
        if not before:
            return []
        try:
            return [Numbers(numbers.measured(self._payload.measured, before, self.target))]
        except SupersetError as error:
            return [Notes([Text("The numbers could not be measured. {cause}", cause=error.text)])]
