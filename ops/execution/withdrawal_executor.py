"""Undoing a release that has not run yet, which is to withdraw it."""

from dataclasses import dataclass

from core.errors import Refused, StalePlan
from core.text import Text
from db.columns import Json
from db.models import ChangeState, Role
from ops.changes import ledger
from ops.execution.executor import Executor
from ops.plan import ObjectChange, Result
from ops.planning import Desired
from ops.planning.steps import OtherStep

EXECUTOR = "withdrawal"


@dataclass(frozen=True)
class Withdraw(OtherStep):
    change_id: str

    executor = EXECUTOR
    least_role = Role.OPERATOR

    def objects(self) -> list[ObjectChange]:
        return [
            ObjectChange(action="remove", kind="release", uuid=self.change_id, name=self.change_id)
        ]

    def payload(self) -> Json:
        return {}


class WithdrawalExecutor(Executor):
    def snapshot(self) -> Json:
        if self._state() is not ChangeState.SCHEDULED:
            raise StalePlan(self._too_late())
        return {}

    def apply(self, snapshot: Json) -> None:
        release = ledger.get(self.plan.undoes or "")
        ledger.move(release, [ChangeState.SCHEDULED], ChangeState.WITHDRAWN, by=self.requester)

    def verify(self, snapshot: Json) -> list[Text]:
        return [] if self._state() is ChangeState.WITHDRAWN else [self._too_late()]

    def restore(self, snapshot: Json) -> list[Text]:
        return []

    def record(self) -> None:
        return None

    def result(self, snapshot: Json) -> Result:
        return Result(
            summary=Text("Release {id} is withdrawn, and will not run.", id=self.plan.undoes)
        )

    def opposite(self, snapshot: Json) -> Desired:
        raise Refused(Text("A release that was withdrawn has to be planned again."))

    def _state(self) -> ChangeState:
        return ledger.get(self.plan.undoes or "").state

    def _too_late(self) -> Text:
        return Text("Release {id} is no longer waiting.", id=self.plan.undoes)
