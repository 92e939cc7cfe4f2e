"""Fields whose values belong to one environment: no promotion sets them, and none takes them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from core.text import Text
from db.columns import Json
from ops.kinds import ASSETS, Kind
from ops.kinds.fields import without
from ops.memos import bases, store
from ops.memos.store import Memo
from ops.merging import ABSENT, Address, Fields
from ops.merging.fields import shown
from ops.numbers import saved_query
from ops.objects import Asset, State

INDISPENSABLE = ("name", "viz_type", "dataset", "database", "schema", "sql", "expression")
"""Without these an asset is invalid, or reads something else."""

HOLDERS = ("columns", "metrics", "filters", "controls", "metadata")


class Pin(BaseModel):
    kind: Kind
    uuid: str
    name: str
    path: str
    """These two are as they were when it was made."""

    address: Address
    is_set: bool
    """Whether the field had a value then. Having none can be pinned too."""

    shared: list[Any] | None
    """The value that it replaced, as the only item. It is empty for none, and None if unknown."""

    @property
    def key(self) -> str:
        return json.dumps([self.uuid, *self.address])

    def is_gone_from(self, asset: Asset | None) -> bool:
        fields = asset and Fields(asset)
        if not (fields and fields.has_place_for(self.address)):
            return True
        return self.is_set and fields.get(self.address) is ABSENT

    def made(self) -> Memo:
        return Memo(kind="pin", key=self.key, before=None, after=self.model_dump(mode="json"))

    def released(self) -> Memo:
        return Memo(kind="pin", key=self.key, before=self.model_dump(mode="json"), after=None)


def of(environment: str) -> defaultdict[str, list[Pin]]:
    """Return its pins by their assets' UUIDs."""
    found = defaultdict(list)
    for _, stored in sorted(store.read(environment, "pin").items()):
        found[stored["uuid"]].append(Pin.model_validate(stored))
    return found


def keys(environment: str, uuids: Iterable[str]) -> list[str]:
    pinned = of(environment)
    return sorted(pin.key for uuid in uuids for pin in pinned[uuid])


def with_values(asset: Asset, values: Mapping[Address, Any]) -> Asset:
    """Return the asset with these fields set. A chart's saved query follows."""
    fields = Fields(asset)
    for address, value in values.items():
        fields.put(address, value)
    new = fields.asset()
    if saved_query.KEY in new.content and new != asset:
        return new.holding(saved_query.following(asset.content, new.content))
    return new


def taken_from(own: Asset, asset: Asset, pins: Sequence[Pin]) -> Asset:
    """Return the asset with the values that its `own` version has in these fields."""
    if not pins:
        return asset
    fields = Fields(own)
    held = [pin.address for pin in pins if fields.has_place_for(pin.address)]
    return with_values(asset, {address: fields.get(address) for address in held})


def left_behind(state: State, environment: str) -> tuple[State, dict[str, list[Text]]]:
    """Return an environment's assets with shared values in the place of its own.

    That is the value which a promotion last brought there, or else the one that the pin replaced.
    With neither, the field is cleared. If it cannot be, there is a blocker under the asset's UUID,
    which holds wherever the asset has to be created.
    """
    pinned = of(environment)
    assets = state.only(pinned).all()
    promoted = bases.of(environment, [asset.uuid for asset in assets]) if assets else {}
    blockers: dict[str, list[Text]] = defaultdict(list)
    shared = []
    for asset in assets:
        base = promoted[asset.uuid][0].version_of(asset) if asset.uuid in promoted else None
        values = {}
        for pin in pinned[asset.uuid]:
            if base and Fields(base).has_place_for(pin.address):
                values[pin.address] = Fields(base).get(pin.address)
            elif pin.shared is not None or pin.address[-1] not in INDISPENSABLE:
                values[pin.address] = pin.shared[0] if pin.shared else ABSENT
            elif not pin.is_gone_from(asset):
                blockers[asset.uuid].append(_unshared(pin, asset, environment))
        shared.append(with_values(asset, values))
    return state.updated(shared), blockers


def blanked(asset: Asset, pins: Sequence[Pin]) -> Asset:
    """Return the asset for a comparison in which these fields do not count."""
    if not pins:
        return asset
    fields = Fields(asset.holding(without(asset.content, saved_query.KEY)))
    for pin in pins:
        fields.put(pin.address, {} if pin.address[0] in HOLDERS and len(pin.address) < 3 else "")
    return fields.asset()


def rows(pins: Iterable[Pin], assets: Mapping[str, Asset]) -> list[Json]:
    """Return the pins as people read them. `assets` has those that exist, as they are now."""
    listed = []
    for pin in pins:
        asset = assets.get(pin.uuid)
        value = Fields(asset).get(pin.address) if asset else ABSENT
        listed.append(
            {
                "name": asset.name if asset else pin.name,
                "kind": pin.kind,
                "path": pin.path,
                "value": None if value is ABSENT else shown(pin.address, value),
                "status": "gone" if pin.is_gone_from(asset) else "pinned",
            }
        )
    return listed


def overwritten(environment: str, present: State, restored: State) -> list[Text]:
    """Warn of the pinned values that differ in a backup, which goes back as it was taken."""
    pinned = of(environment)
    return [
        Text("This replaces pinned values of “{name}”: {paths}.", name=own.name, paths=paths)
        for own in present.only(pinned.keys() & restored.assets.keys()).all()
        for old, new in [(Fields(own), Fields(restored.assets[own.uuid]))]
        if (paths := [p.path for p in pinned[own.uuid] if old.get(p.address) != new.get(p.address)])
    ]


def gone(pin: Pin, environment: str) -> Text:
    return Text(
        "The pin on {path} of the {kind} “{name}” on {environment} has no effect, as that field "
        "is gone. Unpin it.",
        path=pin.path,
        kind=ASSETS[pin.kind].title,
        name=pin.name,
        environment=environment,
    )


def _unshared(pin: Pin, asset: Asset, environment: str) -> Text:
    return Text(
        "{path} of “{name}” is pinned on {environment}, and no shared value is known that could "
        "replace it. Take it from another environment, or unpin it.",
        path=pin.path,
        name=asset.name,
        environment=environment,
    )
