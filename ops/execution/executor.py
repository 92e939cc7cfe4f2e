"""What the ledger asks of whatever carries a plan out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops.changes.watches import Later, Look, Watch
from ops.live import Instance
from ops.plan import Plan, Result
from ops.planning.desired import Desired


class Executor(ABC):
    """Carries out one kind of plan. Any step but `apply` may be a new process's first."""

    target: Instance | None = None
    """The Superset that it writes to, if any."""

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

    def hold(self, snapshot: Json) -> Json | None:
        """Stand in for `restore` where a lost write would show too much if it landed after that.

        It takes back only what is safe, and returns what `look_after` is to find as `seen`.
        None means that there is no such danger, and that it has done nothing.
        """
        return None

    def look_after(
        self, snapshot: Json, watch: Watch, later: Sequence[Later], *, is_over: bool
    ) -> Look:
        """Take back a lost write if it has landed. Finish a held rollback then, or once over."""
        return Look()

    @abstractmethod
    def record(self) -> None:
        """Keep what later plans need to know about the verified change. May be repeated."""

    @abstractmethod
    def result(self, snapshot: Json) -> Result:
        """Describe the verified change."""

    @abstractmethod
    def opposite(self, snapshot: Json) -> Desired:
        """Return the steps back, from the target as it is by now. It only reads."""
