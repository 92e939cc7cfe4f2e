"""A Reader that shows another's Superset with a twin's changes made."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from core.text import Text
from db.columns import Json
from ops.kinds import ASSETS, banners, datasets, layout
from ops.kinds.fields import stated
from ops.kinds.local_fields import FOLDERS, SWITCHES
from ops.kinds.subjects import is_role, is_stand_in
from ops.objects import KINDS, Asset, Kind, Subject
from ops.superset.http.client import Superset
from ops.superset.inventory import keyed
from ops.superset.memory import rows as made_rows
from ops.superset.memory.changes import FIRST_ID, Changes
from ops.superset.reader import DatasetDetails, Lists, Reader, Switches
from ops.superset.release import Release
from ops.superset.support import Support


class MemoryReader(Reader):
    """As in Superset, what is deleted also leaves the dashboards, roles and rules that had it."""

    def __init__(self, below: Reader, changes: Changes | None = None) -> None:
        super().__init__(below.name, below.account)
        self.below = below
        self.changes = changes or Changes()

    def afresh(self) -> "MemoryReader":
        return MemoryReader(self.below.afresh(), self.changes)

    def forget_definitions(self) -> None:
        self.below.forget_definitions()

    @property
    def client(self) -> Superset:
        return self.below.client

    @property
    def address(self) -> str:
        return self.below.address

    @property
    def release(self) -> Release:
        return self.below.release

    @property
    def known_release(self) -> Release:
        return self.below.known_release

    @property
    def switches(self) -> Switches:
        return self.below.switches

    def support(self) -> Support:
        return self.below.support()

    def ignores_case(self) -> bool:
        return self.below.ignores_case()

    def allows_namesakes(self) -> bool:
        return self.below.allows_namesakes()

    def has_tags(self) -> bool:
        return self.below.has_tags()

    def user_id(self) -> int:
        return self.below.user_id()

    def own_roles(self) -> Mapping[str, Collection[str]] | None:
        return self.below.own_roles()

    def may_spoil_password(self, fields: Collection[str]) -> bool:
        return self.below.may_spoil_password(fields)

    def why_closed(self, kind: str) -> Text | None:
        return self.below.why_closed(kind)

    def permissions(self) -> list[str]:
        return self.below.permissions()

    def rows(self, kind: str) -> list[Json] | None:
        if not self.below.inventory.is_open(kind):
            return None
        removed, rows = self.changes.removed, self.below.inventory.by_id(kind)
        found = {number: row for number, row in rows.items() if row["key"] not in removed}
        for written in self.changes.assets.values():
            if written.asset.kind == kind:
                found[written.id] = made_rows.of_asset(written, self)
        for number, record in self.changes.records[kind].items():
            row = found.pop(number, {"id": number})
            found |= {number: row | made_rows.of_record(kind, record, self)} if record else {}
        links = self._links() if kind == "chart" else {}
        return [keyed(kind, self._related(found[number], links)) for number in sorted(found)]

    def relisted(self, known: Lists, doubtful: Collection[str], *, whole: bool) -> Lists:
        """Return the whole lists. Who edited each asset last is not known."""
        twin, nobody = self.afresh(), {"changed_by": None}
        return {k: {row["id"]: row | nobody for row in twin.rows(k) or []} for k in KINDS}

    def possible_owners(self) -> list[tuple[Subject, bool]]:
        edited = self.changes.records["user"]
        return [
            (person, (edited.get(person.id) or {}).get("active", is_active))
            for person, is_active in self._owners_below
        ]

    @cached_property
    def _owners_below(self) -> list[tuple[Subject, bool]]:
        return self.below.possible_owners()

    def _role_ids(self) -> dict[str, int]:
        return {name: number for number, name in self._role_names().items()}

    def groups(self) -> list[Json]:
        return [self._related(group, {}) for group in self.below.groups()]

    def assets(self, kind: Kind, rows: Sequence[Json]) -> list[Asset]:
        written, below = self.changes.assets, self.below.inventory.by_key(kind)
        unwritten = [below[row["uuid"]] for row in rows if row["uuid"] not in written]
        found = {asset.uuid: asset for asset in self.below.assets(kind, unwritten)}
        found |= {uuid: each.asset.bare() for uuid, each in written.items()}
        return [found[row["uuid"]].lacking(self.changes.removed) for row in rows]

    def dataset_details(self, row: Json) -> DatasetDetails:
        if (written := self.changes.assets.get(row["uuid"])) is None:
            return self.below.dataset_details(row)
        orders = stated(written.asset.content, dict.fromkeys(datasets.ORDERS.values()))
        unset: Json = dict.fromkeys(SWITCHES, False) | {FOLDERS: []}
        return DatasetDetails(orders, unset | written.access.local)

    def embedding(self, uuid: str) -> list[str] | None:
        written = self.changes.assets.get(uuid)
        return written.access.embedded_on if written else self.below.embedding(uuid)

    def position(self, uuid: str) -> Json:
        if (written := self.changes.assets.get(uuid)) is None:
            return self.below.position(uuid)
        own = layout.for_import(written.asset.content["layout"], self.inventory.id_of)
        return banners.showing(own, written.banners)

    def record(self, kind: str, row: Json) -> Json | None:
        others: list[str] = []  # The users and groups among a rule's roles.
        if row["id"] in (written := self.changes.records[kind]):
            record = written[row["id"]]
        else:
            record = self.below.record(kind, self.below.inventory.by_id(kind)[row["id"]])
            if record and "roles" in record:
                others = [name for name in record["roles"] if not is_role(name)]
                ids = [self.below.role_ids[name] for name in filter(is_role, record["roles"])]
                record = record | {"roles": ids}
        if record and "roles" in record:
            names = self._role_names()
            roles = [names[number] for number in record["roles"] if number in names]
            record = record | {"roles": sorted(roles + others)}
        if record and "datasets" in record:
            record = record | {"datasets": sorted({*record["datasets"]} - self.changes.removed)}
        return record

    def outlines(self, kind: str, rows: Collection[Json]) -> dict[int, Json]:
        written, records = self.changes.assets, self.changes.records[kind]
        own = [row for row in rows if row.get("uuid") in written or row["id"] in records]
        found = self.below.outlines(kind, [row for row in rows if row not in own])
        for row in own:
            if kind in ASSETS:
                found[row["id"]] = self._with_ids(written[row["uuid"]].asset.bare())
            else:
                database = (records[row["id"]] or {}).get("database") or ""
                number = self.inventory.id_of("database", database)
                found[row["id"]] = row | {"database": {"id": number}}
        return found

    def params_of_type(self, viz_type: str) -> dict[str, Json]:
        written = {uuid: each.asset for uuid, each in self.changes.assets.items()}
        below = self.below.params_of_type(viz_type)
        return {k: below[k] for k in below.keys() - written.keys() - self.changes.removed} | {
            uuid: self._with_ids(chart)["params"]
            for uuid, chart in written.items()
            if chart.content.get("viz_type") == viz_type
        }

    def can_query(self, dataset: Json) -> bool:
        return bool(dataset["id"] < FIRST_ID)

    def _with_ids(self, asset: Asset) -> Json:
        def as_id(kind: str, key: object) -> object:
            return self.inventory.id_of(kind, key) if isinstance(key, str) else key

        return asset.translated(as_id).content

    def _role_names(self) -> dict[int, str]:
        names = {number: name for name, number in self.below.role_ids.items()}
        edited = {
            n: role["name"] if role else "" for n, role in self.changes.records["role"].items()
        }
        return {number: name for number, name in (names | edited).items() if name}

    def _links(self) -> Mapping[str, list[int]]:
        """Return the ids of the dashboards that each chart is on, by its UUID."""
        boards = [each for each in self.changes.assets.values() if each.asset.kind == "dashboard"]
        gone = {self.below.inventory.id_of("dashboard", uuid) for uuid in self.changes.removed}
        outdated = gone | {each.id for each in boards}
        links = defaultdict(list)
        for uuid, chart in self.below.inventory.by_key("chart").items():
            links[uuid] = [on["id"] for on in chart["dashboards"] if on["id"] not in outdated]
        for board in boards:
            for uuid in set(layout.charts(board.asset.content["layout"])):
                links[uuid].append(board.id)
        return links

    def _related(self, row: Json, links: Mapping[str, list[int]]) -> Json:
        """Return the row with its roles, tables and dashboards as they are by now."""
        row = dict(row)
        if "roles" in row:
            names = self._role_names()
            row["roles"] = [
                role | {"name": names.get(role["id"]) or role["name"]}
                for role in row["roles"]
                if role["id"] in names or is_stand_in(role["id"])
            ]
        if "tables" in row:
            there = self.inventory.by_id("dataset")
            row["tables"] = [table for table in row["tables"] if table["id"] in there]
        if "dashboards" in row:
            row["dashboards"] = [{"id": number} for number in links[row["uuid"]]]
        return row
