"""What a template's assets are for one variant."""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from functools import cached_property
from uuid import NAMESPACE_URL, uuid5

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.environments import sql_names
from ops.environments.sql_names import Renaming
from ops.kinds import layout, row_rules
from ops.kinds.datasets import FILTERED_BY, RULES
from ops.kinds.fields import without
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.objects import Asset, State
from ops.planning import Findings, databases
from ops.variants.known import Variant

LONGEST_NAME = 250


class Template:
    """A dashboard with all that it needs. `shared` databases and schemas serve every variant."""

    def __init__(self, state: State, shared: Collection[str], target: Instance) -> None:
        [self.dashboard] = state.all("dashboard")
        self.state = state
        self._shared = set(map(fold, shared))
        self._target = target
        self._backends = databases.backends_of(target)

    def derived(self, variant: Variant, findings: Findings) -> tuple[State, dict[str, str]]:
        """Return the variant's own assets, and the template's UUID for each.

        A dataset is known by its place, so variants and templates in one place share it. Superset
        allows no second dataset on a table. One that stays in the template's place is left out.
        """
        places = {each.uuid: self._place(each, variant) for each in self.state.all("dataset")}
        moved = {k: p for k, p in places.items() if p != Place.of(self.state.assets[k])}
        uuids = {k: _dataset_uuid(k, place) for k, place in moved.items()} | {
            uuid: variant.uuid_of(self.dashboard.uuid, uuid)
            for uuid in self.state.assets.keys() - places.keys()
        }
        renamings = {uuid: self._renaming(place, variant) for uuid, place in moved.items()}
        assets, blockers = sql_names.rewritten(self.state.only(uuids).all(), renamings)
        blockers += self._lost_inheritance(moved)
        findings.blockers += [each for each in blockers if each not in findings.blockers]
        own = [
            self._own(each.renamed(uuids), each.uuid, moved.get(each.uuid), variant)
            for each in assets
        ]
        state = databases.in_default_catalogs(State.of(own), self._target, findings)
        return state, {new: old for old, new in uuids.items()}

    def alike_for_all(self) -> list[str]:
        """Return the tables that SQL names in a schema which is not the template's own."""
        stay = (t for each in self._movable() for t in self._reads[each.uuid] if t.schema)
        return sorted(
            {
                str(t)
                for t in stay
                if fold(t.schema or "") not in {*map(fold, self._schemas), *self._shared}
            }
        )

    def unanalysed(self) -> list[str]:
        from ops.sql.references import names_all_its_tables  # sqlglot is slow to load.

        return [
            each.name
            for each in self._movable()
            if "sql" in each.content and not each.refers_to("dataset")
            if not names_all_its_tables(
                each.content["sql"], self._backends[each.content["database"]]
            )
        ]

    @cached_property
    def _allows_namesakes(self) -> bool:
        """If not, each dataset of a variant is a virtual one, under a name of its own."""
        return self._target.superset.allows_namesakes()

    def _lost_inheritance(self, moved: Collection[str]) -> list[Text]:
        heirs = [d.name for d in self.state.only(moved).all() if d.content.get(FILTERED_BY)]
        blocker = Text(
            "This Superset keeps its metadata in SQLite, which allows no second dataset of a "
            "table's name. So these could not inherit that table's row-level security rules in a "
            "variant: {names}. Move its metadata to PostgreSQL or MySQL.",
            names=heirs,
        )
        return [blocker] if heirs and not self._allows_namesakes else []

    @cached_property
    def _reads(self) -> dict[str, list[Place]]:
        warehouse = Warehouse(self._target)
        return {each.uuid: warehouse.read_by(each) for each in self.state.all("dataset")}

    @cached_property
    def _schemas(self) -> set[str]:
        """Those of its datasets, and those of SQL that reads nothing else. They hold its data."""
        own = {each.content.get("schema") for each in self._movable()}
        for tables in (self._reads[each.uuid] for each in self._movable()):
            named = {table.schema for table in tables}
            own |= set() if named & own else named
        return {name for name in own if name and fold(name) not in self._shared}

    def _movable(self) -> Iterator[Asset]:
        for dataset in self.state.all("dataset"):
            where = (dataset.content["database"], dataset.content.get("schema") or "")
            if self._shared.isdisjoint(map(fold, where)):
                yield dataset

    def _place(self, dataset: Asset, variant: Variant) -> Place:
        old = Place.of(dataset)
        if dataset not in self._movable():
            return old
        database = variant.database or old.database
        catalog = old.catalog if database == old.database else None
        return Place(database, catalog, variant.schema_name or old.schema, old.name)

    def _renaming(self, place: Place, variant: Variant) -> Renaming:
        new = variant.schema_name
        schemas = {old: new for old in self._schemas if new and old != new}
        return Renaming(schemas, {}, self._backends[place.database])

    def _own(self, asset: Asset, original: str, place: Place | None, variant: Variant) -> Asset:
        if place:
            return asset.holding(self._dataset(asset.content, original, place, variant))
        if asset.kind == "chart":
            return asset.holding(asset.content | {"name": _named(asset.name, variant.name)})
        return asset.holding(self._dashboard(asset.content, variant))

    def _dataset(self, content: Json, original: str, place: Place, variant: Variant) -> Json:
        from ops.sql import qualifiers  # These load sqlglot.
        from ops.sql.identifiers import identifier

        backend = self._backends[place.database]
        where = {"database": place.database, "catalog": place.catalog, "schema": place.schema}
        content = without(content, *where) | {k: v for k, v in where.items() if v}
        if "sql" in content and variant.schema_name:
            content["sql"] = qualifiers.qualified(content["sql"], variant.schema_name, backend)
        label = ".".join(filter(None, [variant.database, variant.schema_name]))
        if not self._allows_namesakes:
            table = (identifier(each, backend) for each in (place.schema, place.name) if each)
            content.setdefault("sql", f"SELECT * FROM {'.'.join(table)}")
            content["name"] = _named(place.name, label)
        if RULES in content:
            # A rule is one record for all its datasets, so another clause takes another rule.
            theirs = self.state.assets[original].content[RULES]
            content[RULES] = {
                name if row_rules.filter_alike(rule, theirs[name]) else _named(name, label): rule
                for name, rule in content[RULES].items()
            }
        return content

    def _dashboard(self, content: Json, variant: Variant) -> Json:
        """Its charts have names of their own in Superset's lists, and show the template's."""
        content = deepcopy(content) | {
            "name": variant.title or _named(content["name"], variant.name)
        }
        if "slug" in content:
            content["slug"] += "-" + re.sub(r"\W+", "-", fold(variant.name)).strip("-")
        if header := content["layout"].get("HEADER_ID"):
            header["meta"] = {"text": content["name"]}
        for key, node in layout.nodes(self.dashboard.content["layout"], "CHART").items():
            title = self.state.names[node["meta"]["chart"]]
            content["layout"][key]["meta"].setdefault("sliceNameOverride", title)
        return content


def _dataset_uuid(original: str, place: Place) -> str:
    return str(
        uuid5(NAMESPACE_URL, f"dashwarden:variant/{original}/{place.database}/{place.schema}")
    )


def _named(name: str, label: str) -> str:
    return f"{name[: LONGEST_NAME - len(label) - 3]} ({label})"
