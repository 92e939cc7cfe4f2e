"""One look at a Superset, in the canonical form."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import get_args

from core import parallel, steps
from core.errors import Ambiguous, InvalidInput
from core.steps import Progress
from core.text import Text
from db.columns import Json
from ops import environments
from ops.assets import KINDS, Access, Asset, Kind, Scope, State
from ops.kinds import (
    ANY_ASSET,
    ASSETS,
    DASHBOARD,
    AnyKind,
    charts,
    dashboards,
    datasets,
    local_fields,
    texts,
)
from ops.kinds.fields import without
from ops.kinds.resolver import Resolver
from ops.live import estate, row_rules
from ops.live.exports import Export
from ops.live.inventory import Inventory
from ops.live.people import People, person
from ops.superset import Rejected, Superset

DASHBOARDS_IN_A_PART = 10
CUSTOM_TAG = (1, "custom", "TagType.custom")
"""The other tags are Superset's own bookkeeping. Releases spell the type differently."""


class Instance:
    """Remembers what it has read, so it shows one moment however often it is asked."""

    def __init__(self, superset: Superset) -> None:
        self.superset = superset
        self.name = superset.name
        self.inventory = Inventory(superset)
        self.people = People(superset)
        self._export = Export()
        self._assets: dict[str, Asset] = {}
        self._local_fields: dict[str, Json] = {}
        """Of the datasets that were read. Other kinds have theirs in the list."""
        self._cache_times: dict[int, int | None] = {}
        self.cached_colours: dict[str, Json] = {}
        """Of the dashboards that were just read. They tell whether somebody has looked at one."""

    @classmethod
    def of(cls, environment: str) -> "Instance":
        return cls(environments.connect(environment))

    def forget_definitions(self) -> None:
        self._export, self._assets, self.cached_colours = Export(), {}, {}
        self._local_fields = {}

    def forget_assets(self) -> None:
        self.forget_definitions()
        for kind in get_args(AnyKind):
            self.inventory.forget(kind)

    @cached_property
    def version(self) -> datasets.Version:
        """A build from source calls itself 0.0.0, and counts as the newest."""
        found = re.match(r"([1-9]\d*)\.(\d+)", self.superset.version())
        return (int(found[1]), int(found[2])) if found else (99, 0)

    @cached_property
    def feature_flags(self) -> dict[str, bool]:
        return self.superset.feature_flags()

    @property
    def address(self) -> str:
        return self.superset.link("").rstrip("/")

    @cached_property
    def ignores_case(self) -> bool:
        """Whether its metadata store, as MySQL does, takes `Orders` and `orders` for one name."""
        names = self.inventory.by_key("database").keys()
        other = next((name.swapcase() for name in names if name.swapcase() not in names), None)
        filters = [{"col": "database_name", "opr": "eq", "value": other}]
        return other is None or bool(
            self.superset.list("database", columns=["id"], filters=filters)
        )

    def dashboards(self, references: Sequence[str]) -> dict[str, Kind]:
        """Those that a person means by these titles, slugs, ids or UUIDs."""
        return self.find("dashboard", references)

    def find(self, kind: Kind | None, references: Sequence[str]) -> dict[str, Kind]:
        """Without a kind, each name must be that of one object among all three."""
        self.inventory.load()
        rows: list[Json] = [
            row | {"kind": each, "handle": f"{each} {row['name']}"}
            for each in ([kind] if kind else KINDS)
            for row in self.inventory.by_id(each).values()
        ]
        resolver = Resolver(ASSETS[kind] if kind else ANY_ASSET, rows, self.name)
        return {row["uuid"]: row["kind"] for row in resolver.several(references)}

    def find_one(self, kind: Kind | None, reference: str) -> tuple[str, Kind]:
        found = self.find(kind, [reference])
        if len(found) != 1:
            raise Ambiguous(Text("“{name}” is not one object. Name just one.", name=reference))
        return next(iter(found.items()))

    def links(self, uuids: Iterable[str]) -> list[Json]:
        rows = self.inventory.by_key("dashboard")
        found = sorted((rows[uuid] for uuid in uuids if uuid in rows), key=lambda row: row["name"])
        return [estate.dashboard_link(self.superset, row) for row in found]

    def has(self, kind: Kind, uuid: str) -> bool:
        return uuid in self.inventory.by_key(kind)

    def changed_on(self, kind: Kind, uuid: str) -> str | None:
        return self.inventory.by_key(kind).get(uuid, {}).get("changed_on_utc")

    def was_last_edited_by_us(self, kind: Kind, uuid: str) -> bool:
        filters = [{"col": "changed_by", "opr": "rel_o_m", "value": self.superset.user_id()}]
        rows = self.superset.list(kind, columns=["id"], filters=filters)
        return self.inventory.id_of(kind, uuid) in {row["id"] for row in rows}

    def edited_since_listed(self, scope: Scope) -> list[str]:
        """The names of those that have been edited or deleted since the lists were read."""
        listed, present = self.inventory, Instance(self.superset)
        present.inventory.load(scope)
        return sorted(
            listed.by_key(kind)[uuid]["name"]
            for uuid, kind in scope.items()
            if self.changed_on(kind, uuid) != present.changed_on(kind, uuid)
        )

    def read(self, scope: Scope) -> State:
        """Those of the assets that exist, and all that they need."""
        pending = dict(scope)
        self.inventory.load(pending)
        while kind := self._next_kind(pending):
            unread = {
                key: kind for key in pending if pending[key] == kind and key not in self._assets
            }
            for asset in self.read_only(unread).assets.values():
                self._assets[asset.uuid] = asset
                pending |= asset.dependencies
            self.inventory.load(pending)
        return State(assets=self._assets).closure(scope)

    def read_only(self, scope: Scope) -> State:
        """Those of the assets that exist, without what they need. They are not remembered."""
        read = {"dashboard": self._dashboards, "chart": self._charts, "dataset": self._datasets}
        assets = []
        for kind in KINDS:
            if rows := self._rows(kind, [uuid for uuid in scope if scope[uuid] == kind]):
                assets += self._assets_of(kind, rows, read[kind](rows))
        return State.of(assets)

    def bare_datasets(self, uuids: Sequence[str]) -> list[Asset]:
        """Without their order and rules, and so at one request for a hundred."""
        rows = self._rows("dataset", uuids)
        return self._assets_of("dataset", rows, self._exported_datasets(rows))

    def as_read(self, asset: Asset) -> Asset:
        """What `read` would give, if the asset were written here."""
        content = texts.canonical(asset.content, self.address, self.inventory.key_of)
        if asset.kind == "dataset" and self._has_inherited_cache_time(content):
            del content["cache_timeout"]
        return asset.holding(content)

    def as_written(self, asset: Asset) -> Asset:
        """With this instance's ids and address in its macros and links."""
        return asset.holding(texts.local(asset.content, self.address, self.inventory.id_of))

    def members(self, dataset: Json) -> dict[str, list[Json]]:
        """A dataset's columns and its metrics in their order, which an export does not keep.

        The same answer has its local fields, which are noted.
        """
        parts = datasets.PARTS
        columns = [f"{part}.{key}" for part in parts for key in ("id", "uuid", parts[part])]
        columns += local_fields.LOCAL_FIELDS
        shown = self.superset.get(f"dataset/{dataset['id']}", q={"columns": columns})["result"]
        self._local_fields[dataset["uuid"]] = local_fields.of(shown)
        return {part: sorted(shown[part], key=lambda member: member["id"]) for part in parts}

    def rules_on(self, uuid: str) -> dict[str, Json] | None:
        """A dataset's row-level rules, by name. None if the account may not see them."""
        if not self.inventory.is_open("row_rule"):
            return None
        dataset_id = self.inventory.by_key("dataset")[uuid]["id"]
        rules = row_rules.on(dataset_id, self.inventory.by_id("row_rule").values())
        return texts.canonical(rules, self.address, self.inventory.key_of)

    def access_of(self, kind: Kind, uuid: str) -> Access:
        """Return all but the embedding, with no request for an asset that has been read."""
        row = self.inventory.by_key(kind)[uuid]
        if kind == "dataset" and uuid not in self._local_fields:
            self.members(row)
        access = listed_access(row)
        access.local |= self._local_fields.get(uuid, {})
        return access

    def with_access(
        self, state: State, *, identified: bool = False, embedding: bool = True
    ) -> State:
        """`identified` also finds out by what other instances may know the owners.

        The `embedding` costs a request for each dashboard.
        """
        rows = {key: self.inventory.by_key(kind)[key] for key, kind in state.scope.items()}
        access = {uuid: self.access_of(kind, uuid) for uuid, kind in state.scope.items()}
        shown = [asset.uuid for asset in state.all("dashboard") if embedding]
        domains = parallel.each(self.embedded_on, [rows[uuid]["id"] for uuid in shown])
        for uuid, allowed in zip(shown, domains, strict=True):
            access[uuid].embedded_on = allowed
        for entry in access.values() if identified else []:
            entry.owners = [self.people.identified(owner) for owner in entry.owners]
        return State(assets=state.assets, access=access)

    def embedded_on(self, dashboard: int | str) -> list[str] | None:
        answer = self.optional(f"dashboard/{dashboard}/embedded")
        return None if answer is None else sorted(answer["result"]["allowed_domains"])

    def optional(self, path: str, *, q: object = None) -> Json | None:
        """None if there is no such thing, the feature is off, or the account may not use it."""
        try:
            return self.superset.get(path, q=q)
        except Rejected as error:
            if error.status in (403, 404):
                return None
            raise

    def _next_kind(self, pending: Scope) -> Kind | None:
        """Dashboards go first, because their export brings most of the rest along."""
        unread = {
            kind for key, kind in pending.items() if key not in self._assets and self.has(kind, key)
        }
        return next((kind for kind in KINDS if kind in unread), None)

    def _rows(self, kind: Kind, uuids: Sequence[str]) -> list[Json]:
        return [self.inventory.by_key(kind)[uuid] for uuid in uuids if self.has(kind, uuid)]

    def _assets_of(self, kind: Kind, rows: list[Json], contents: list[Json]) -> list[Asset]:
        return [
            self.as_read(Asset(kind=kind, uuid=row["uuid"], content=content))
            for row, content in zip(rows, contents, strict=True)
        ]

    def _dashboards(self, rows: list[Json]) -> list[Json]:
        inventory, contents = self.inventory, []
        for batch in steps.batches(rows, DASHBOARD.export_batch):
            answers = self._shown([row["id"] for row in batch])
            inventory.charts.expect([chart["uuid"] for chart in self._export.charts.values()])
            for row, shown in zip(batch, answers, strict=True):
                self.cached_colours[row["uuid"]] = dashboards.cached_colours(shown)
                linked = inventory.charts.on_dashboard(row["id"])
                contents.append(dashboards.canonical(shown, linked, inventory.key_of))
        return contents

    def _shown(self, ids: Sequence[int]) -> list[Json]:
        """As Superset shows them, and with the description, which only its export has."""
        _, answers = parallel.both(
            lambda: self._export.fetch(self.superset, "dashboard", ids),
            lambda: [self.superset.get(f"dashboard/{number}")["result"] for number in ids],
        )
        return [
            shown | {"description": self._export.dashboards.pop(shown["id"]).get("description")}
            for shown in answers
        ]

    def _charts(self, rows: list[Json]) -> list[Json]:
        exported = self._export.charts
        self._export.fetch(
            self.superset, "chart", [r["id"] for r in rows if r["id"] not in exported]
        )
        return [charts.canonical(exported.pop(row["id"]), self.inventory.key_of) for row in rows]

    def _datasets(self, rows: list[Json]) -> list[Json]:
        contents, members = parallel.both(
            lambda: self._exported_datasets(rows), lambda: parallel.each(self.members, rows)
        )
        for row, content, its in zip(rows, contents, members, strict=True):
            content |= datasets.orders(its)
            if (rules := self.rules_on(row["uuid"])) is not None:
                content[datasets.RULES] = rules
            if ruled := self._inherits_from(row | {"sql": content.get("sql")}):
                content[datasets.FILTERED_BY] = ruled
        return contents

    def _exported_datasets(self, rows: list[Json]) -> list[Json]:
        exported = self._export.datasets
        missing = [row for row in rows if row["uuid"] not in exported]
        self._export.fetch(self.superset, "dataset", [row["id"] for row in missing])
        for row in missing:
            if row["uuid"] not in exported:  # A namesake took its place in the archive.
                self._export.fetch(self.superset, "dataset", [row["id"]])
        return [self._dataset(row, exported.pop(row["uuid"])) for row in rows]

    def _dataset(self, row: Json, exported: Json) -> Json:
        database = self.inventory.database_of(row)
        content = datasets.canonical(exported, database.get("name") or exported["database_uuid"])
        # A connection to a single catalog decides which one that is, so it is no content.
        return content if database.get("allow_multi_catalog") else without(content, "catalog")

    def _inherits_from(self, row: Json) -> list[str]:
        rules, rows = self.inventory.by_id("row_rule").values(), self.inventory.by_id("dataset")
        backend = self.inventory.database_of(row).get("backend", "")
        found = row_rules.inherited_from(row, backend, rules, rows)
        inherits = bool(found) and self.version >= row_rules.INHERITED_SINCE
        return sorted(each["uuid"] for each in found) if inherits else []

    def _has_inherited_cache_time(self, dataset: Json) -> bool:
        """For a dataset that has none, 6.1 tells the connection's as if it were its own."""
        number = self.inventory.id_of("database", dataset["database"])
        if "cache_timeout" not in dataset or number is None or self.version < (6, 1):
            return False
        if number not in self._cache_times:
            shown = self.superset.get(f"database/{number}")["result"]
            self._cache_times[number] = shown["cache_timeout"]
        return bool(dataset["cache_timeout"] == self._cache_times[number])


def in_parts(
    scope: Scope, readers: Sequence[Instance], progress: Progress = steps.unwatched
) -> Iterator[Scope]:
    """A few dashboards at a time, after each of which the readers forget what they have read.

    So an estate of any size fits in memory. What several parts need is read with each of them.
    """
    for part in steps.batches(list(scope.items()), DASHBOARDS_IN_A_PART, progress):
        yield dict(part)
        for reader in readers:
            reader.forget_definitions()


def two_instances(source: str, target: str) -> tuple[Instance, Instance]:
    first, second = Instance.of(source), Instance.of(target)
    if first.name == second.name:
        raise InvalidInput(
            Text(
                "The source and the target are both {name}. Name two environments.", name=first.name
            )
        )
    return first, second


def listed_access(row: Json) -> Access:
    """Return all but the embedding and a dataset's local fields, which lists do not show."""
    return Access(
        owners=sorted(map(person, row["owners"]), key=lambda owner: owner.id),
        roles={role["name"]: role["id"] for role in row.get("roles", [])},
        tags=sorted(tag["name"] for tag in row.get("tags", []) if tag["type"] in CUSTOM_TAG),
        local=local_fields.of(row),
    )
