"""Pins as a comparison tells of them: those that there are, and the differences that could be."""

from core.text import Text
from db.columns import Json
from ops.memos import pins
from ops.memos.pins import Pin
from ops.merging import ABSENT, Address, Fields
from ops.objects import Asset
from ops.promotion.comparison import Comparison
from ops.promotion.sides import Side
from ops.results import offer

NO_VALUES = ("order", "layout", "query_context", "column_order", "metric_order")
"""A comparison names these, and yet they are no single fields."""


def listed(side: Side, scope: set[str] | None = None) -> list[tuple[Json, Json | None]]:
    """Return a row for each of a side's pins, with the offer to release it if its asset exists."""
    own = [pin for uuid, its in side.pins.items() if scope is None or uuid in scope for pin in its]
    assets = side.view.assets([pin.uuid for pin in own])
    return [
        (row | {"environment": side.name}, _release(pin, assets.get(pin.uuid), side))
        for pin, row in zip(own, pins.rows(own, assets), strict=True)
    ]


def offers(comparison: Comparison) -> list[tuple[Json, Json]]:
    """Return each differing field that has a value, with the offer to pin it on the target."""
    target, names = comparison.target, {uuid: each.name for uuid, each in comparison.held.items()}
    differing = {uuid: fields for uuid, fields in comparison.differing.items() if fields}
    assets = target.view.assets([target.own(uuid) for uuid in differing])
    found: dict[tuple[str, Address], tuple[Json, Json]] = {}
    for uuid, changes in differing.items():
        asset = assets[target.own(uuid)]
        fields = Fields(asset, names)
        for change in changes:
            address = fields.address(change.path)
            if fields.has_place_for(address) and address[-1] not in NO_VALUES:
                row = {"kind": asset.kind, "name": asset.name, "field": fields.path(address)}
                row |= {"source": change.new, "target": change.old}
                title = Text("Pin on {name}", name=target.name)
                found[uuid, address] = (
                    row,
                    _update(title, asset, address, row["field"], target, pin=True),
                )
    return list(found.values())


def _release(pin: Pin, asset: Asset | None, side: Side) -> Json | None:
    return _update(Text("Unpin"), asset, pin.address, pin.path, side, pin=False) if asset else None


def _update(
    title: Text, asset: Asset, address: Address, path: str, side: Side, *, pin: bool
) -> Json:
    """Return the offer of an edit that leaves the field's value as it is."""
    value, inventory = Fields(asset).get(address), side.view.inventory
    name = inventory.resolver(asset.kind).handle(inventory.by_key(asset.kind)[asset.uuid])
    about = {"environment": side.name, "kind": asset.kind, "names": [name]}
    return offer(
        title, "update_assets", **about, set={path: None if value is ABSENT else value}, pin=pin
    )
