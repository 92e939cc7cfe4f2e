"""A Writer that only adds to a twin's changes."""

from typing import get_args

from core.clock import now
from db.columns import Json
from ops.kinds import AnyKind, banners, datasets, row_rules
from ops.kinds.fields import filled, without
from ops.objects import Access, Asset, Edit, Kind, Scope, State, listed_access
from ops.superset.memory import MemoryReader
from ops.superset.memory.changes import Written
from ops.superset.writing.writer import Writer

UNSET: dict[str, Json] = {
    "role": {"datasets": [], "permissions": []},
    "row_rule": {"group_key": None, "description": None},
    "report": dict.fromkeys(("last_state", "last_eval_dttm", "extra")),
}


class MemoryWriter(Writer):
    _reader: MemoryReader

    def put(self, old: State, new: State) -> None:
        changes = self._reader.changes
        for asset in reversed(new.all()):  # Each after what it needs.
            access, was = new.access[asset.uuid], old.assets.get(asset.uuid)
            if present := self._held(asset.kind, asset.uuid):
                step_from = old.access.get(asset.uuid, present.access)
                present.access = present.access.stepped(step_from, access)
                if not (was and was.satisfies(asset)):
                    present.asset, present.changed_on = _as_stored(asset), now().isoformat()
            else:
                changes.removed.discard(asset.uuid)
                created = Written(next(changes.ids), _as_stored(asset), access, now().isoformat())
                changes.assets[asset.uuid] = created
            self._forget()
            if not present:
                self._attach_rules(asset)

    def remove(self, assets: Scope) -> None:
        for uuid in assets:
            self._reader.changes.assets.pop(uuid, None)
            self._reader.changes.removed.add(uuid)
        self._forget()

    def set_position(self, uuid: str, position: Json) -> None:
        """Keep the layout's banners, which are all that is ever changed in this way."""
        if dashboard := self._held("dashboard", uuid):
            dashboard.banners = banners.of(position)

    def _create(self, kind: str, name: str, fields: Json) -> None:
        self._keep(kind, next(self._reader.changes.ids), {"name": name} | UNSET[kind] | fields)

    def _update(self, row: Json, edit: Edit, present: Json) -> None:
        self._keep(edit.kind, row["id"], present | edit.onto(present))

    def _delete(self, kind: str, row: Json) -> None:
        self._keep(kind, row["id"], None)

    def _keep(self, kind: str, number: int, record: Json | None) -> None:
        twin = self._reader
        if record and "roles" in record:
            ids = [twin.role_ids[name] for name in record["roles"] if name in twin.role_ids]
            record = record | {"roles": ids}
        twin.changes.records[kind][number] = record
        twin.forget_roles()
        self._forget()

    def _held(self, kind: Kind, uuid: str) -> Written | None:
        """Return the twin's own copy of an asset that exists, which is made if there is none."""
        twin = self._reader
        if uuid in twin.changes.assets or not (row := twin.inventory.by_key(kind).get(uuid)):
            return twin.changes.assets.get(uuid)
        [asset], access = twin.assets(kind, [row]), listed_access(row)
        written = Written(row["id"], asset, access, row["changed_on_utc"])
        if kind == "dataset":
            orders, local = twin.dataset_details(row)
            written.asset, written.access = (
                asset.holding(asset.content | orders),
                Access(owners=access.owners, local=local),
            )
        elif kind == "dashboard":
            access.embedded_on = twin.embedding(uuid)
            written.banners = banners.of(twin.position(uuid))
        return twin.changes.assets.setdefault(uuid, written)

    def _attach_rules(self, asset: Asset) -> None:
        for name, rule in asset.content.get(datasets.RULES, {}).items():
            added = {"datasets": [asset.uuid]}
            if name in self._reader.inventory.by_key("row_rule"):
                self.edit(Edit(kind="row_rule", name=name, before={"datasets": []}, after=added))
            else:
                self._create("row_rule", name, filled(rule, row_rules.FIELDS) | added)

    def _forget(self) -> None:
        for kind in get_args(AnyKind):
            self._reader.inventory.forget(kind)


def _as_stored(asset: Asset) -> Asset:
    content = without(asset.content, datasets.RULES, datasets.FILTERED_BY)
    for part in datasets.PARTS if asset.kind == "dataset" else ():
        content = datasets.reordered(content, part)
    return asset.holding(content)
