"""What a merge decided about each field in which two sides differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from core.names import fold
from core.text import Text
from ops.merging import ABSENT, UNKNOWN, Difference, Fields, Use
from ops.merging.fields import overlap, shown
from ops.objects import Asset

WHOLE = "*"
"""The path of an asset as a whole."""


@dataclass(eq=False)
class Versions:
    """The three versions of one asset. The target has none if it has deleted it."""

    base: Asset | None
    source: Asset
    target: Asset | None
    names: Mapping[str, str]
    """Of the assets that they mention, by UUID."""

    was_promoted: bool

    @cached_property
    def sides(self) -> list[Fields]:
        return [Fields(each, self.names) for each in (self.target, self.source, self.base) if each]

    def is_called(self, kind: str, name: str) -> bool:
        names = [fold(each.name) for each in (self.source, self.target) if each]
        return kind == self.source.kind and fold(name) in (*names, self.source.uuid)

    def has(self, path: str) -> bool:
        return any(side.get(side.address(path)) is not ABSENT for side in self.sides)

    def covers(self, path: str, difference: Difference) -> bool:
        """Tell whether a path, as a person gives it or a plan prints it, means the difference."""
        if path in (WHOLE, _as_a_plan_has_it(difference)):
            return True
        is_a_field = bool(difference.address)
        return is_a_field and any(overlap(s.address(path), difference.address) for s in self.sides)

    def label(self, part: str, key: str) -> str:
        labels = (side.labels((part,)).get(key) for side in self.sides)
        return next(filter(None, labels), self.names.get(key, key))


@dataclass(eq=False)
class Decision:
    versions: Versions
    difference: Difference
    use: Use | None
    """None is a conflict that a person has yet to decide."""

    is_chosen: bool = False
    breaks: list[str] | None = None
    """What would be left without the column, the metric, the filter or the tab that it removes."""

    @property
    def uuid(self) -> str:
        return self.versions.source.uuid

    @property
    def name(self) -> str:
        return (self.versions.target or self.versions.source).name

    @cached_property
    def path(self) -> str:
        """The first side's path that leads back to the field. Namesakes go by their ids."""
        address = self.difference.address
        paths = [
            side.path(address)
            for side in self.versions.sides
            if side.get(address[:2]) is not ABSENT
        ]
        return next(iter(paths), ".".join(address)) or WHOLE

    def shown(self, side: str) -> Any:
        """Return the base's, the source's or the target's value as a person reads it."""
        address, value = self.difference.address, getattr(self.difference, side)
        if value is UNKNOWN or value is ABSENT:
            return Text("not known") if value is UNKNOWN else None
        if not address or (address[0] == "layout" and len(address) == 2):
            is_edited = side != "base" and self.difference.base not in (value, ABSENT, UNKNOWN)
            return Text("there, and edited") if is_edited else Text("there")
        if address[-1] in ("order", "place") and address[0] != "params":
            keys = value if isinstance(value, list) else [value]
            return ", ".join(self.versions.label(address[0], key) for key in keys)
        is_named = isinstance(value, str) and value in self.versions.names
        return self.versions.names[value] if is_named else shown(address, value)


def _as_a_plan_has_it(difference: Difference) -> str | None:
    """A plan tells of a layout's changes in four groups."""
    match difference.address:
        case ("layout", _):
            return "layout.added" if difference.target is ABSENT else "layout.removed"
        case ("layout", _, "place" | "order"):
            return "layout.moved"
        case ("layout", _, "width" | "height"):
            return "layout.resized"
    return None
