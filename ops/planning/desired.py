"""What the planner is asked for, and what it has to say."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from core.text import Text
from ops.assets import Scope, State
from ops.records import Edit


@dataclass(frozen=True)
class Desired:
    state: State
    """The assets as they should be. Their access is given to those that have to be created."""

    origin: str | None
    """The environment in whose names they are. None for the shared names of `shared_names`."""

    resets_access: Collection[str] = ()
    """Assets that get their access from `state` even if they exist."""

    spares: Collection[str] = ()
    """Assets of `state` that are to be created if they are missing, and else left alone."""

    unwanted: Scope = field(default_factory=dict)
    """To be removed, unless something still uses them."""

    baselines: Mapping[str, str] | None = None
    """Fingerprints by which to tell later edits, in place of those of our latest changes."""

    sets_baselines: bool = True
    """False for an edit on the spot, which a later migration should warn of like any other."""

    unwanted_rules: Collection[str] = ()
    """Row-level rules to be removed, unless they still filter something."""

    expendable_rules: Collection[str] = ()
    """Row-level rules that `unwanted` datasets may leave. Any other keeps its dataset there."""

    is_from_another_server: bool = False
    """`origin` was another server then, so its numbers mean something else there now."""

    is_part: bool = False
    """The `spares` were left out by choice, so a dataset among them gets what the rest needs."""

    insists: bool = False
    """The plan is blocked if something of `unwanted` has to stay."""

    edits: Sequence[Edit] = ()
    """To users, roles, row-level rules and reports, made in the same change."""

    renames: str | None = None
    """The old name of a column or a metric that goes on under another, and so is no loss."""

    may_run_sql: bool = True
    """False if its SQL must be confirmed before it runs, even to compute numbers."""

    def is_at_home_on(self, environment: str) -> bool:
        """Whether the ids of users and assets mean there what they meant."""
        return self.origin == environment and not self.is_from_another_server

    @classmethod
    def edited(cls, state: State, environment: str, **more: Any) -> "Desired":
        """Assets that were just read from the environment and altered, so that no edit is lost."""
        resets = state.access.keys()
        return cls(state, environment, resets, baselines={}, sets_baselines=False, **more)


@dataclass
class Findings:
    notes: list[Text] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    blockers: list[Text] = field(default_factory=list)
    needs_admin: bool = False
