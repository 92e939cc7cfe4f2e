"""What a tool hands to the builder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ops.objects import State
from ops.planning.findings import Findings
from ops.planning.outlook import Outlook
from ops.planning.steps import Put, Step, access_of


class Origin(NamedTuple):
    """In whose names some steps are."""

    environment: str | None
    """None stands for the names that environments share, as in git."""
    is_same_server: bool = True
    """False if that was another server then, so that its ids mean something else there now."""


SHARED = Origin(None)


class Promotion(NamedTuple):
    """Says that the assets are copies of others. They are then merged, and become the new bases."""

    source: str
    """What `ops.memos.bases` calls that."""

    last_edit: Callable[[str], tuple[str, datetime]] | None = None
    """Gives who last changed an asset there, and when, for a source that has no mirror."""


@dataclass(frozen=True)
class Desired:
    """A tool's steps, and its own words about them."""

    steps: Sequence[Step] = ()
    findings: Findings = field(default_factory=Findings)
    origin: Origin | None = None
    """By default the steps are in the target's own names."""
    check: Callable[[Outlook], Findings] | None = None
    """For what the tool can say only once it is known what will change."""
    can_hold_rules: bool = True
    """False for files of a format that has no place for row-level rules."""

    promotion: Promotion | None = None
    relies_on_pins: bool = False
    """The assets were merged earlier, so the plan is stale once they are pinned otherwise."""

    @classmethod
    def edited(
        cls,
        state: State,
        environment: str,
        findings: Findings | None = None,
        *,
        edits: Sequence[Step] = (),
    ) -> "Desired":
        """Return the steps for assets that were just read from the environment, and altered."""
        steps = [*(Put(asset) for asset in state.all()), *access_of(state), *edits]
        return cls(steps, findings or Findings(), Origin(environment))
