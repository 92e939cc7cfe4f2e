"""What a tool's steps come to on their target. Every check starts from this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ops.changes.payload import Payload
from ops.live import Instance
from ops.objects import State
from ops.plan import ObjectChange, Plan
from ops.planning import order
from ops.planning.access import AccessReview
from ops.planning.steps import Step


@dataclass(frozen=True)
class Outlook:
    target: Instance
    steps: Sequence[Step]

    present: State
    """Those of the assets concerned that exist, and all that they need."""

    payload: Payload
    objects: list[ObjectChange]

    skips_rules: bool
    """Whether new datasets arrive without row-level rules that their source has, or may have."""

    undone: Plan | None
    """The plan that it takes back."""

    @cached_property
    def access(self) -> AccessReview:
        return AccessReview.ahead_of(self.payload.transition(self.present), self.target)

    @cached_property
    def schedule(self) -> order.Schedule:
        return order.schedule(self.access)
