"""A move of some of an environment's assets and records from one state to another."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ops.objects.assets import Scope, State
from ops.objects.edit import Edit


@dataclass(frozen=True)
class Transition:
    """It is a whole change, the way back from one, or one stage in the writing of either.

    Owners, roles and the other sets move by the difference between `old` and `new`, so that
    whatever others do to them meanwhile stays.
    """

    old: State = field(default_factory=State)
    """Those of the assets that exist, as it expects to find them."""

    new: State = field(default_factory=State)
    """The assets that it creates or changes."""

    removed: Scope = field(default_factory=dict)

    edits: Sequence[Edit] = ()

    @property
    def created(self) -> State:
        return self.new.only(self.new.assets.keys() - self.old.assets.keys())

    @property
    def is_empty(self) -> bool:
        return not (self.new.assets or self.removed or self.edits)

    def opposite(self) -> "Transition":
        edits = [edit.reversed() for edit in reversed(self.edits)]
        return Transition(self.new, self.old, self.created.scope, edits)
