"""The sets that Superset replaces whole, such as owners and roles. They are kept sorted."""

from collections.abc import Collection, Iterable
from typing import Any


def stepped(present: Iterable[Any], old: Collection[Any], new: Collection[Any]) -> list[Any]:
    """Return `present` with the step from `old` to `new` taken in it, and nothing else."""
    kept = [each for each in present if each in new or each not in old]
    return in_order(kept + [each for each in new if each not in old and each not in kept])


def in_order(members: Iterable[Any]) -> list[Any]:
    return sorted(
        members, key=lambda each: sorted(each.items()) if isinstance(each, dict) else each
    )
