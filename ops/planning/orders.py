"""What the planner hands to the executor, and what the executor keeps for undoing."""

from typing import Literal

from pydantic import BaseModel

from ops.assets import Kind, Scope, State
from ops.assets.model import digest

EXECUTOR = "assets"


class Orders(BaseModel):
    """A plan's payload, all in the target's own names."""

    version: Literal[1] = 1

    write: State
    """The assets to create or change, each with its access."""

    remove: dict[str, Kind]

    scope: dict[str, Kind]
    """All that the plan looked at, whether or not it changes."""

    seen: str
    """The `fingerprint` of the target at that time."""

    aliases: dict[str, str]
    """The shared UUID for each of the target's own datasets that stands in for another."""

    baselines: dict[str, str]
    """The fingerprint that each desired asset will have."""

    @property
    def touched(self) -> dict[str, Kind]:
        return self.write.scope | self.remove


class Snapshot(BaseModel):
    version: Literal[1] = 1

    before: State
    """Those of the touched assets that existed, and all that they needed."""


def fingerprint(present: State, touched: Scope) -> str:
    """Of the content in view, and of the access that the change has to put back."""
    content = {uuid: asset.fingerprint() for uuid, asset in present.assets.items()}
    access = {uuid: entry.essence() for uuid, entry in present.access.items() if uuid in touched}
    return digest([content, access])
