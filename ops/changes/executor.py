"""What the ledger asks of whatever carries a plan out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops.plan import Choices, Plan, Result


class Executor(ABC):
    """Carries out one kind of plan. Any step may be the first that a new process runs."""

    def __init__(self, plan: Plan, change_id: str, requester: str) -> None:
        self.plan = plan
        self.change_id = change_id
        self.requester = requester

    @abstractmethod
    def snapshot(self) -> Json:
        """Read all that `restore` would need. Raises StalePlan if the target has moved."""

    @abstractmethod
    def apply(self, snapshot: Json) -> None: ...

    @abstractmethod
    def verify(self, snapshot: Json) -> list[Text]:
        """Read the target back and list how it departs from the plan. Empty means applied."""

    @abstractmethod
    def restore(self, snapshot: Json) -> list[Text]:
        """Put the target back, wherever `apply` stopped, and list what still differs."""

    def take_back_late(self, snapshot: Json, later: Sequence[Plan]) -> list[Text] | None:
        """Restore what a lost write has done since the rollback, and list what still differs.

        None if it has done nothing. `later` are the plans that were applied there meanwhile.
        """
        return None

    @abstractmethod
    def record(self) -> None:
        """Keep what later plans need to know about the verified change. May be repeated."""

    @abstractmethod
    def result(self, snapshot: Json) -> Result:
        """Describe the verified change."""

    @abstractmethod
    def plan_undo(self, title: Text, snapshot: Json, choices: Choices) -> Plan:
        """The way back, from the target as it is by now. It only reads."""
