"""The assets upstream and downstream of one, as its mirror last saw them."""

from typing import NamedTuple

from ops.mirror import View
from ops.objects import KINDS
from ops.promotion.sides import reached, reversed_graph


class Lineage(NamedTuple):
    rows: dict[str, tuple[str, str]]
    """The kind and the name of each, by UUID."""
    edges: set[tuple[str, str]]
    """From what is needed to what needs it."""


def of(view: View, uuid: str) -> Lineage:
    needs = view.needs()
    sides = reached([uuid], needs), reached([uuid], reversed_graph(needs))
    rows = {
        key: (str(kind), row["name"])
        for kind in KINDS
        for key in sorted(sides[0] | sides[1])
        if (row := view.inventory.by_key(kind).get(key))
    }
    edges = {
        (needed, user)
        for side in (each & rows.keys() for each in sides)
        for user in side
        for needed in needs[user] & side
    }
    return Lineage(rows, edges)
