"""The three-way merge of plain values: objects by key, lists by identity, and code by line."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from db.columns import Json
from ops.merging.fields import ABSENT, MAPS, Address, is_indivisible

UNKNOWN: Any = object()
"""Stands for a base that is not known, and for each of its fields."""

Use = Literal["source", "target", "both"]

CODE = {"sql", "css", "code", "expression", "fetch_values_predicate", "description"}
COLLECTIONS = {
    *("metrics", "percent_metrics", "groupby", "columns", "all_columns", "adhoc_filters"),
    *("annotation_layers", "excluded", "cascadeParentIds", "timed_refresh_immune_slices"),
}
"""Lists whose items have an identity. In any other list a position means something."""

DERIVED = ("tabsInScope", "sliceName")
"""Superset's editor saves these, and works them out anew whenever it loads."""


@dataclass(frozen=True, eq=False)
class Difference:
    """A field that the source and the target have otherwise."""

    address: Address
    base: Any
    source: Any
    target: Any
    both: Any = ABSENT
    """The value with both sides' edits, if they fit together."""

    @property
    def changed_on(self) -> Use:
        if _alike(self.base, self.target):
            return "source"
        return "target" if _alike(self.base, self.source) else "both"

    @property
    def is_conflict(self) -> bool:
        return self.changed_on == "both" and self.both is ABSENT


Choose = Callable[[Difference], Use]
"""It is asked once about each difference."""


def merged(address: Address, base: Any, source: Any, target: Any, choose: Choose) -> Any:
    """Return a field's merged value, which is ABSENT if it should not be there."""
    field = address[-1] if address else ""
    if _alike(source, target) or field in DERIVED:
        return either(base, source, target)
    sides: list[Any] = [
        {} if side is ABSENT and field in MAPS else side for side in (source, target)
    ]
    if all(isinstance(side, dict) for side in sides) and not is_indivisible(address):
        found = merged_fields(address, base, sides[0], sides[1], choose)
        return ABSENT if not found and ABSENT in (source, target) else found
    return chosen(
        Difference(address, base, source, target, _both(field, base, source, target)), choose
    )


def merged_fields(address: Address, base: Any, source: Json, target: Json, choose: Choose) -> Json:
    values = {
        key: merged(
            (*address, key),
            part(base, key),
            source.get(key, ABSENT),
            target.get(key, ABSENT),
            choose,
        )
        for key in source | target
    }
    return {key: value for key, value in values.items() if value is not ABSENT}


def chosen(difference: Difference, choose: Choose) -> Any:
    return getattr(difference, choose(difference))


def either(base: Any, source: Any, target: Any) -> Any:
    """Return the newer of two values whose difference is nothing to ask anybody about."""
    return target if source == base else source


def part(base: Any, key: str) -> Any:
    return base.get(key, ABSENT) if isinstance(base, dict) else base if base is UNKNOWN else ABSENT


def ordered(
    address: Address,
    members: Collection[str],
    sides: tuple[Any, Sequence[str], Sequence[str]],
    choose: Choose,
) -> list[str]:
    """Return the members in order. `sides` has the orders of the base, the source and the target.

    One side's order holds. What only the other has follows its predecessor there.
    """
    base, first, second = sides
    common = {*members} & {*first} & {*second} & {*(first if base is UNKNOWN else base)}
    old, ours, theirs = (
        side if side is UNKNOWN else [key for key in side if key in common] for side in sides
    )
    if ours != theirs and choose(Difference((*address, "order"), old, ours, theirs)) == "target":
        first, second = second, first
    found, at = [key for key in first if key in members], 0
    for key in (key for key in second if key in members):
        if key not in found:
            while at < len(found) and found[at] not in second:
                at += 1
            found.insert(at, key)
        at = found.index(key) + 1
    return found + [key for key in members if key not in found]


def _alike(one: Any, other: Any) -> bool:
    """Superset's editor saves None for each setting that a chart does not have."""
    return bool(one == other or (one in (None, ABSENT) and other in (None, ABSENT)))


def _both(field: str, base: Any, source: Any, target: Any) -> Any:
    if base in (source, target):
        return ABSENT
    if field in CODE and all(isinstance(side, str) for side in (base, source, target)):
        return _lines(base, source, target)
    sides: list[Any] = [[] if side in (None, ABSENT) else side for side in (base, source, target)]
    if field in COLLECTIONS and all(isinstance(side, list) for side in sides):
        return _items(*sides)
    return ABSENT


def _lines(base: str, source: str, target: str) -> Any:
    """Edits clash if they have a line in common, or add lines in the same place."""
    old, edits = base.split("\n"), set()
    for new in (source.split("\n"), target.split("\n")):
        for verb, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
            edits |= set() if verb == "equal" else {(start, end, tuple(new[first:last]))}
    lines: list[str] = []
    done, previous = 0, None
    for start, end, added in sorted(edits):
        if start < done or (start, end) == previous:
            return ABSENT
        lines += [*old[done:start], *added]
        done, previous = end, (start, end)
    return "\n".join(lines + old[done:])


def _items(*sides: list[Any]) -> Any:
    """They clash if both sides edit one item, or replace one, or put them in another order."""
    base, source, target = keyed = [{_identity(item): item for item in side} for side in sides]
    is_replaced = (
        base.keys() - source.keys() - target.keys()
        and source.keys() - base.keys() - target.keys()
        and target.keys() - base.keys() - source.keys()
    )
    if is_replaced or list(map(len, keyed)) != list(map(len, sides)):
        return ABSENT
    asked: list[Difference] = []

    def choose(difference: Difference) -> Use:
        asked.append(difference)
        return "target" if difference.changed_on == "target" else "source"

    items: Json = {}
    for key in source | target:
        old, ours, theirs = (side.get(key, ABSENT) for side in keyed)
        item = ours if ours == theirs else chosen(Difference((), old, ours, theirs), choose)
        items |= {} if item is ABSENT else {key: item}
    order = ordered((), items, ([*base], [*source], [*target]), choose)
    return ABSENT if any(each.is_conflict for each in asked) else [items[key] for key in order]


def _identity(item: Any) -> str:
    """A filter goes by its column, so that two conditions on one are never simply joined."""
    keys = ("subject", "label", "name") if isinstance(item, dict) else ()
    return json.dumps(next((item[key] for key in keys if item.get(key)), item), sort_keys=True)
