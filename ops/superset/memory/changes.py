"""What has been written to a twin. All looks at that twin share it."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from db.columns import Json
from ops.objects import Access, Asset

FIRST_ID = 1_000_000_000
"""Beyond any that the Superset below has given out."""


@dataclass
class Written:
    id: int
    asset: Asset
    """A dataset has its order here, but not its rules, which are records."""

    access: Access
    changed_on: str
    banners: Json = field(default_factory=dict)


@dataclass
class Changes:
    assets: dict[str, Written] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    """The UUIDs of the assets that were deleted."""

    records: defaultdict[str, dict[int, Json | None]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """By kind and id, and None once deleted. Their `roles` are ids, so as to follow a renaming."""

    ids: "count[int]" = field(default_factory=lambda: count(FIRST_ID))
