"""What the planner hands to the executor, and what the executor keeps for undoing."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, model_validator

from core.clock import now
from db.columns import Json
from ops.live import Instance
from ops.memos import Memo, bases
from ops.memos.bases import Base
from ops.numbers.totals import Measure, Reading
from ops.objects import Edit, Kind, Scope, State, Transition
from ops.plan import Plan

EXECUTOR = "assets"


class Seen(BaseModel):
    kind: Kind
    fingerprint: str
    changed_on: str | None
    """Only a hint at what is worth reading again. Content decides whether anything moved."""
    access: Json | None
    """Of an asset that the change touches, and so has to put back."""


class Payload(BaseModel):
    """A plan's payload, all in the target's own names."""

    version: Literal[1, 2, 3] = 3

    write: State
    """The assets to create or change, each with its access."""

    remove: dict[str, Kind]

    scope: dict[str, Kind]
    """All that the plan looked at, whether or not it changes."""

    seen: dict[str, Seen]
    """What it found there."""

    aliases: dict[str, str]
    """The shared UUID for each of the target's own datasets that stands in for another."""

    memos: list[Memo] = []
    pins: list[str] | None = None
    """The keys of the pins that a promotion found on the assets which it writes."""

    seen_rules: dict[str, str | None] = {}
    """A stamp for each row-level rule that it relies on, or None for one that it creates."""

    remove_rules: list[str] = []

    edits: list[Edit] = []

    measured: list[Measure] = []
    """The totals to take before and after."""

    former_ids: dict[str, int] = {}
    """Of the removed assets, to which the texts of the `linking` ones lead."""

    linking: dict[str, Kind] = {}

    effects: dict[str, str] | None = None
    """A digest of what each user gains and loses. Version 1 has none."""

    @model_validator(mode="before")
    @classmethod
    def _from_baselines(cls, stored: Json) -> Json:
        """Up to version 2, a promotion recorded only fingerprints, and not where they came from."""
        written = stored["write"]["assets"] if stored.get("baselines") else {}
        known = [
            (
                uuid,
                Base(
                    source="",
                    at=now(),
                    fingerprint=mark,
                    content=written.get(uuid, {}).get("content"),
                ),
            )
            for uuid, mark in stored.get("baselines", {}).items()
        ]
        return {"memos": [bases.following(uuid, [], base) for uuid, base in known]} | stored

    def transition(self, present: State) -> Transition:
        return Transition(present.only(self.touched), self.write, self.remove, self.edits)

    @property
    def created_rules(self) -> list[str]:
        return [name for name, stamp in self.seen_rules.items() if stamp is None]

    @property
    def touched(self) -> dict[str, Kind]:
        return self.write.scope | self.remove


class Snapshot(BaseModel):
    version: Literal[1, 2] = 2

    before: State
    """Those of the touched assets that existed, and all that they needed."""

    broken: list[str] | None = None
    """The charts that were broken already. None if the change is not one to run charts for."""

    numbers: list[Reading] = []

    effects: dict[str, str] | None = None
    """As in the payload, but at the start of the change. The read-back must find the same."""

    is_curtained: bool = False
    relies_on_order: bool = False
    """These two are the schedule's."""

    takes_access: bool = False


def payloads(plans: Iterable[Plan]) -> list[Payload]:
    return [Payload.model_validate(plan.payload) for plan in plans if plan.executor == EXECUTOR]


def seen_in(present: State, touched: Scope, target: Instance) -> dict[str, Seen]:
    return {
        uuid: Seen(
            kind=asset.kind,
            fingerprint=asset.fingerprint(),
            changed_on=target.changed_on(asset.kind, uuid),
            access=present.access[uuid].essence() if uuid in touched else None,
        )
        for uuid, asset in present.assets.items()
    }
