"""Superset's import knows a dashboard by its slug too, and a dataset by its table.

It overwrites whatever is in that place, and leaves it to the metadata store to compare the names.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from db.columns import Json
from ops.objects import Asset, State
from ops.superset.reader import Reader


class _Place(NamedTuple):
    name: str | None
    """A slug, or a table's name."""
    database: str | None = None
    catalog: str | None = None
    schema: str | None = None


def occupants(target: Reader, asset: Asset, *, exactly: bool = False) -> list[Json]:
    """Return the rows of other assets that an import of this one would overwrite."""
    place = _place_of(asset)
    rows = target.inventory.by_id(asset.kind).values() if place.name else []
    return [
        row
        for row in rows
        if row["uuid"] != asset.uuid
        and _matches(place, _place_of_row(target, row), target, exactly=exactly)
    ]


def rivals(target: Reader, state: State) -> Iterator[tuple[Asset, Asset]]:
    """Yield the pairs of these assets of which one, when imported, would overwrite the other."""
    namesakes = defaultdict(list)
    for asset in state.all():
        if name := _place_of(asset).name:
            namesakes[asset.kind, _loosely(name)].append(asset)
    for assets in namesakes.values():
        for one, other in combinations(assets, 2):
            here, there = _place_of(one), _place_of(other)
            if _matches(here, there, target) or _matches(there, here, target):
                yield one, other


def _place_of(asset: Asset) -> _Place:
    content = asset.content
    if asset.kind != "dataset":
        return _Place(content.get("slug"))
    return _Place(asset.name, content["database"], content.get("catalog"), content.get("schema"))


def _place_of_row(target: Reader, row: Json) -> _Place:
    if "slug" in row:
        return _Place(row["slug"])
    database = target.inventory.database_of(row).get("name")
    return _Place(row["name"], database, row["catalog"], row["schema"])


def _matches(imported: _Place, present: _Place, target: Reader, *, exactly: bool = False) -> bool:
    """A schema or a catalog that the imported one leaves open matches any."""
    if imported.database != present.database:
        return False
    pairs = [(new, old or "") for new, old in zip(imported, present, strict=True) if new]
    if all(new == old for new, old in pairs):
        return True
    is_near = not exactly and all(_loosely(new) == _loosely(old) for new, old in pairs)
    return is_near and target.ignores_case()


@lru_cache(maxsize=2**16)
def _loosely(name: str) -> str:
    """MySQL's usual collations ignore case, accents and trailing spaces."""
    letters = unicodedata.normalize("NFKD", name)
    return "".join(c for c in letters if not unicodedata.combining(c)).casefold().rstrip(" ")
