"""One look at an environment. It is all that a caller needs in order to read one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import get_args

from core import parallel, steps
from core.errors import Ambiguous, InvalidInput
from core.steps import Progress
from core.text import Text
from db.columns import Json
from ops import environments
from ops.kinds import ANY_ASSET, ASSETS, AnyKind, datasets, texts
from ops.kinds.resolver import Resolver
from ops.live import entries, rehearsal, row_rules
from ops.live.graph import Graph
from ops.live.people import People
from ops.objects import KINDS, Access, Asset, Edit, Kind, Scope, State, listed_access
from ops.superset import Closed, Reader
from ops.superset.reader import DatasetDetails

DASHBOARDS_IN_A_PART = 10


class Instance:
    """Remembers what it has read, so it shows one moment however often it is asked."""

    is_a_copy = False
    """True of the mirror's view, which can lag behind Superset and so serves no plan."""

    def __init__(self, superset: Reader) -> None:
        self.superset = superset
        self.name = superset.name
        self.inventory = superset.inventory
        self.people = People(superset)
        self._assets: dict[str, Asset] = {}
        self._details: dict[str, DatasetDetails] = {}

    @classmethod
    def of(cls, environment: str) -> "Instance":
        return Instance(rehearsal.over(environments.reader(environment)))

    def forget_definitions(self) -> None:
        self._assets, self._details = {}, {}
        self.superset.forget_definitions()

    def forget_assets(self) -> None:
        self.forget_definitions()
        vars(self).pop("graph", None)
        for kind in get_args(AnyKind):
            self.inventory.forget(kind)

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.superset)

    # Finding

    def rows(self, kind: str) -> Mapping[int, Json]:
        """Return a kind's list by id. One that is closed to the account is empty."""
        return self.inventory.by_id(kind)

    def required_rows(self, kind: str) -> Mapping[int, Json]:
        """Return a kind's list by id, or raise Closed with what to switch on."""
        if not (rows := self.rows(kind)) and (cause := self.superset.why_closed(kind)):
            raise Closed(Text("{name}: {cause}", name=self.name, cause=cause))
        return rows

    def rows_named(self, kind: str, references: Sequence[str]) -> list[Json]:
        """Return the rows that a person means by these names, slugs, ids or UUIDs, or by `*`."""
        if kind not in ASSETS:
            self.required_rows(kind)
        return self.inventory.resolver(kind).several(references)

    def dashboard_row(self, reference: str) -> Json:
        rows = self.rows_named("dashboard", [reference])
        if len(rows) != 1:
            raise Ambiguous(Text("“{name}” is not one dashboard. Name just one.", name=reference))
        return rows[0]

    def dashboards(self, references: Sequence[str]) -> dict[str, Kind]:
        """Return those that a person means by these titles, slugs, ids or UUIDs."""
        return self.find("dashboard", references)

    def find(self, kind: Kind | None, references: Sequence[str]) -> dict[str, Kind]:
        """Return the assets that a person means. Without a kind, a name must fit just one."""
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

    def has(self, kind: Kind, uuid: str) -> bool:
        return uuid in self.inventory.by_key(kind)

    def link(self, kind: str, key: str) -> str | None:
        number = self.inventory.id_of(kind, key)
        return None if number is None else self.superset.link(kind, number)

    def links(self, uuids: Iterable[str]) -> list[Json]:
        rows = sorted(self._rows("dashboard", uuids), key=lambda row: row["name"])
        return [entries.dashboard_link(self.superset, row) for row in rows]

    def changed_on(self, kind: Kind, uuid: str) -> str | None:
        return self.inventory.by_key(kind).get(uuid, {}).get("changed_on_utc")

    def edited_since_listed(self, scope: Scope) -> list[str]:
        """Return the names of those that have been edited or deleted since the lists were read."""
        listed, present = self.inventory, Instance(self.superset.afresh())
        present.inventory.load(scope)
        return sorted(
            listed.by_key(kind)[uuid]["name"]
            for uuid, kind in scope.items()
            if self.changed_on(kind, uuid) != present.changed_on(kind, uuid)
        )

    # Assets

    def read(self, scope: Scope) -> State:
        """Return those of the assets that exist, and all that they need."""
        state = self.skim(scope)
        return self.in_full(state, state.assets)

    def skim(self, scope: Scope) -> State:
        """Return the same as `read`, but for the order of datasets' columns and metrics.

        That costs a request for each dataset, and is not needed to tell what differs.
        """
        pending = dict(scope)
        self.inventory.load(pending)
        while kind := self._next_kind(pending):
            unread = [key for key in pending if pending[key] == kind and key not in self._assets]
            for asset in self._fetch(kind, unread):
                self._assets[asset.uuid] = asset
                pending |= asset.dependencies
            self.inventory.load(pending)
        return State(assets=self._assets).closure(scope)

    def in_full(self, state: State, uuids: Iterable[str]) -> State:
        """Return the skimmed assets, with those of these that are datasets in their order."""
        some = state.only(uuids).all("dataset")
        details = parallel.each(self._details_of, [dataset.uuid for dataset in some])
        return state.updated(
            dataset.holding(dataset.content | its.orders)
            for dataset, its in zip(some, details, strict=True)
        )

    def fetch(self, scope: Scope) -> State:
        """Read those of the assets that exist anew, without what they need. None is remembered."""
        state = State.of(
            asset
            for kind in KINDS
            for asset in self._fetch(kind, [uuid for uuid in scope if scope[uuid] == kind])
        )
        return self.in_full(state, scope)

    def rules_on(self, uuid: str) -> dict[str, Json] | None:
        """Return a dataset's row-level rules by name, or None if the account may not see them."""
        if not self.inventory.is_open("row_rule"):
            return None
        dataset_id = self.inventory.by_key("dataset")[uuid]["id"]
        rules = row_rules.on(dataset_id, self.rows("row_rule").values())
        return texts.canonical(rules, self.superset.address, self.inventory.key_of)

    # Access

    def access_of(self, kind: Kind, uuid: str) -> Access:
        """Return all but the embedding, with no request for an asset that has been read."""
        access = listed_access(self.inventory.by_key(kind)[uuid])
        access.local |= self._details_of(uuid).local_fields if kind == "dataset" else {}
        return access

    def with_access(
        self, state: State, *, identified: bool = False, in_full: Iterable[str] | None = None
    ) -> State:
        """Return the assets with who has access to them.

        An embedding and a dataset's local fields each cost a request, so `in_full` can name the
        assets that need them. `identified` finds out by what other instances may know the owners.
        """
        scope = state.scope
        access = {k: listed_access(self.inventory.by_key(kind)[k]) for k, kind in scope.items()}

        def complete(uuid: str) -> None:
            access[uuid] = self.access_of(scope[uuid], uuid)
            if scope[uuid] == "dashboard":
                access[uuid].embedded_on = self.superset.embedding(uuid)

        wanted = scope.keys() if in_full is None else scope.keys() & in_full
        parallel.each(complete, [uuid for uuid in wanted if scope[uuid] != "chart"])
        for entry in access.values() if identified else []:
            entry.owners = [self.people.identified(owner) for owner in entry.owners]
        return State(assets=state.assets, access=access)

    def notes_on_access(self) -> list[Text]:
        """Return what an answer that shows owners, roles or tags has to say of their age."""
        return []

    # Records

    def record(self, kind: str, row: Json) -> Json | None:
        """Return a record as it is now, or None if it has been deleted since it was listed."""
        return self.superset.record(kind, row)

    def record_of(self, edit: Edit) -> Json | None:
        row = self.superset.row_of(edit)
        return row and self.record(edit.kind, row)

    def _next_kind(self, pending: Scope) -> Kind | None:
        """Dashboards go first, because their export brings most of the rest along."""
        unread = {
            kind for key, kind in pending.items() if key not in self._assets and self.has(kind, key)
        }
        return next((kind for kind in KINDS if kind in unread), None)

    def _rows(self, kind: Kind, uuids: Iterable[str]) -> list[Json]:
        return [self.inventory.by_key(kind)[uuid] for uuid in uuids if self.has(kind, uuid)]

    def _fetch(self, kind: Kind, uuids: Iterable[str]) -> list[Asset]:
        rows = self._rows(kind, uuids)
        found = self.superset.assets(kind, rows) if rows else []
        return list(map(self._with_rules, found)) if kind == "dataset" else found

    def _with_rules(self, dataset: Asset) -> Asset:
        content = dict(dataset.content)
        if (rules := self.rules_on(dataset.uuid)) is not None:
            content[datasets.RULES] = rules
        row = self.inventory.by_key("dataset")[dataset.uuid]
        ruled = row_rules.inherited_from(row, self.inventory)
        if ruled and self.superset.release.inherits_rules:
            content[datasets.FILTERED_BY] = sorted(each["uuid"] for each in ruled)
        return dataset.holding(content)

    def _details_of(self, uuid: str) -> DatasetDetails:
        if uuid not in self._details:
            row = self.inventory.by_key("dataset")[uuid]
            self._details[uuid] = self.superset.dataset_details(row)
        return self._details[uuid]


def in_parts(
    scope: Scope, readers: Sequence[Instance], progress: Progress = steps.unwatched
) -> Iterator[Scope]:
    """Yield a few dashboards at a time, after each of which the readers forget what they read.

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
