"""Making and releasing pins, beside the edits of the same fields."""

from collections.abc import Mapping
from typing import Any

from core.errors import InvalidInput
from core.text import Text
from ops.editing import paths
from ops.editing.setting import CERTIFICATION
from ops.memos import Memo
from ops.memos.pins import Pin
from ops.merging import ABSENT, Address, Fields
from ops.merging.fields import overlap
from ops.objects import Asset


class Pinning:
    """For one asset as it is now. `names` has those of a dashboard's charts."""

    def __init__(self, asset: Asset, pins: list[Pin], names: Mapping[str, str]) -> None:
        self._asset, self._names = asset, names
        self._old = Fields(asset, names)
        self._present = pins
        self._wanted: dict[Address, bool] = {}

    def ask(self, path: str, *, is_pinned: bool) -> None:
        if path in ("owners", "tags"):
            raise InvalidInput(Text("No migration changes {path}, so it needs no pin.", path=path))
        self._wanted[self._address(path)] = is_pinned

    def is_so_already(self, path: str, value: Any) -> bool:
        """Any field can be pinned as it is, even one that cannot be set."""
        present = self._old.get(self._address(path))
        return bool(value == (None if present is ABSENT else present))

    def memos(self, edited: Asset) -> list[Memo]:
        new, steps = Fields(edited, self._names), dict[str, Memo]()
        for address, is_pinned in self._wanted.items():
            overlapping = [pin for pin in self._present if overlap(pin.address, address)]
            if not is_pinned:
                steps |= {pin.key: pin.released() for pin in overlapping}
            elif not any(len(pin.address) <= len(address) for pin in overlapping):
                steps |= {(pin := self._pin(address, new)).key: pin.made()}
        return list(steps.values())

    def _pin(self, address: Address, new: Fields) -> Pin:
        asset, before, after = self._asset, self._old.get(address), new.get(address)
        if not new.has_place_for(address) or address == ("layout",):
            raise InvalidInput(
                Text(
                    "“{name}” has no field {path} to pin.", name=asset.name, path=new.path(address)
                )
            )
        return Pin(
            kind=asset.kind,
            uuid=asset.uuid,
            name=asset.name,
            path=new.path(address),
            address=address,
            is_set=after is not ABSENT,
            shared=None if before == after else [] if before is ABSENT else [before],
        )

    def _address(self, path: str) -> Address:
        if known := next((pin for pin in self._present if pin.path == path), None):
            return known.address
        if self._asset.kind == "dataset" and path in CERTIFICATION:
            return ("extra", "certification", CERTIFICATION[path])
        return self._old.address(paths.spelt_out(path))
