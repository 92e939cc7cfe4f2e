"""What uses what in an environment, among assets and records alike.

Lineage, unused assets and what a removal must spare all ask here. The edges come from each kind's
`walk`, so a kind that is added is seen by all of them.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from db.columns import Json
from ops.kinds import ASSETS, SPECS, Spec
from ops.live import row_rules
from ops.superset import Reader

Key = tuple[str, int]
"""A kind, and an id among that kind."""


class Use(NamedTuple):
    used: Key
    user: Key


class Graph:
    """It reads only the kinds that can use what it is asked about. A link is no use."""

    def __init__(self, superset: Reader) -> None:
        self._superset = superset
        self._inventory = superset.inventory
        self._outlines: dict[str, dict[int, Json]] = {}

    def uses_of(self, used: Collection[Key]) -> set[Use]:
        used = set(used)
        kinds = {kind for kind, _ in used}
        uses = [*self._among_assets(used), *(self._charts_on_dashboards(used))]
        for spec in _needing(kinds):
            uses += [] if spec.kind in ASSETS else self._made_by(spec)
        return {use for use in uses if use.used in used and use.user != use.used}

    def name_of(self, key: Key) -> str:
        """Return its name. An account that is no admin knows some dashboards only by id."""
        return str(self._inventory.by_id(key[0]).get(key[1], {}).get("name", f"#{key[1]}"))

    def unseen(self, kinds: Collection[str]) -> list[Spec]:
        """Return the kinds that can use one of these, and that the account may not list."""
        return [spec for spec in _needing(kinds) if not self._inventory.is_open(spec.kind)]

    def outlines(self, kind: str) -> dict[int, Json]:
        """Return by id as much of each object as its kind's `walk` needs."""
        if kind not in self._outlines:
            rows = list(self._inventory.by_id(kind).values())
            self._outlines[kind] = self._superset.outlines(kind, rows)
        return self._outlines[kind]

    def _among_assets(self, used: set[Key]) -> Iterator[Use]:
        """Yield at least those uses of these that assets make. The mirror has them stored."""
        kinds = {kind for kind, _ in used}
        for spec in _needing(kinds):
            yield from self._made_by(spec) if spec.kind in ASSETS else ()
        if "dataset" in kinds and self._inventory.by_id("row_rule"):
            # Without the dataset that has the rules, the virtual one would show every row.
            for number, row in self._inventory.by_id("dataset").items():
                for ruled in row_rules.inherited_from(row, self._inventory):
                    yield Use(("dataset", ruled["id"]), ("dataset", number))

    def _made_by(self, spec: Spec) -> Iterator[Use]:
        for number, outline in self.outlines(spec.kind).items():
            for found in spec.references(outline):
                if (
                    found.kind in spec.keeps_in_use
                    and str(found.key).isdecimal()
                    and not found.is_link
                ):
                    yield Use((found.kind, int(found.key)), (spec.kind, number))

    def _charts_on_dashboards(self, used: set[Key]) -> Iterator[Use]:
        """From the charts' side, which also knows the dashboards that our account cannot see."""
        charts = self._inventory.by_id("chart")
        for kind, number in used:
            for link in charts[number]["dashboards"] if kind == "chart" else ():
                yield Use((kind, number), ("dashboard", link["id"]))


def _needing(kinds: Collection[str]) -> list[Spec]:
    return [spec for spec in SPECS.values() if set(spec.keeps_in_use).intersection(kinds)]
