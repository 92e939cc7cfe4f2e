"""Bringing some of an instance's assets to a wanted state, from wherever they are."""

import json
import re
from functools import partial
from urllib.parse import quote

from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from ops.kinds import charts, dashboards, layout, local_fields
from ops.kinds.datasets import SURROUNDINGS
from ops.kinds.fields import without
from ops.kinds.sets import stepped
from ops.objects import KINDS, Access, Asset, Kind, State, listed_access
from ops.superset.import_collisions import occupants
from ops.superset.resources import TAG_TYPES
from ops.superset.rest.assets import members
from ops.superset.rest.reader import RestReader
from ops.superset.writing import journal, requests
from ops.superset.writing.datasets import DatasetWriter

PLAIN_SLUG = re.compile(r"[\w-]+")
TOGETHER = ("datasource_id", "datasource_type")
"""Superset takes neither of these fields of a chart without the other."""


def write(target: RestReader, old: State, new: State) -> None:
    """Send what `new` has otherwise than `old`, which holds all that is ours to alter."""
    inventory = target.inventory
    created = {uuid for uuid, kind in new.scope.items() if uuid not in inventory.by_key(kind)}
    _Writer(target, old, new).write()
    linking = new.only(asset.uuid for asset in new.all() if created & asset.links.keys())
    if linking.assets:
        # What their links lead to has an id only now.
        target.forget_definitions()
        for kind in KINDS:
            inventory.forget(kind)
        present = [each for kind in KINDS for each in _as_they_are(target, kind, linking)]
        _Writer(target, State.of(present, new.access), linking).write()


def _as_they_are(target: RestReader, kind: Kind, written: State) -> list[Asset]:
    """Read those that exist. What travels with a dataset has just been written, and is kept."""
    rows = [row for a in written.all(kind) if (row := target.inventory.by_key(kind).get(a.uuid))]
    return [
        each.holding(each.content | {key: sent[key] for key in SURROUNDINGS if key in sent})
        for each in (target.assets(kind, rows) if rows else [])
        for sent in [written.assets[each.uuid].content]
    ]


class _Writer:
    def __init__(self, target: RestReader, present: State, wanted: State) -> None:
        self._target = target
        self._superset = target.client
        self._inventory = target.inventory
        self._datasets = DatasetWriter(target)
        self._present = present
        self._wanted = wanted

    def write(self) -> None:
        self._vacate()
        self._write_datasets()
        self._write_charts()
        self._write_dashboards()

    def _vacate(self) -> None:
        """Free the slugs and table names that pass from one of our assets to another."""
        ours = {*self._wanted.assets, *self._present.assets}
        for asset in self._differing("dashboard") + self._differing("dataset"):
            for row in occupants(self._target, asset):
                if row["uuid"] in ours:
                    aside = {"slug": None} if "slug" in row else {"table_name": row["uuid"]}
                    requests.update(self._target, asset.kind, row["uuid"], aside)
                    self._inventory.forget(asset.kind)

    def _write_datasets(self) -> None:
        differing = self._differing("dataset")
        self._datasets.write(differing)
        for asset in self._wanted.all("dataset"):
            self._amend(asset, self._datasets.finishing(asset) if asset in differing else {})

    def _write_charts(self) -> None:
        """Only import can choose a UUID, and only an update stores a chart as it is given."""
        differing = {a.uuid: self._target.as_written(a) for a in self._differing("chart")}
        new = [asset for asset in differing.values() if not self._row("chart", asset.uuid)]
        requests.import_all(
            self._target, "chart", {a.uuid: charts.for_import(a.content) for a in new}
        )
        done = {asset.uuid for asset in new if charts.survives_import(asset.content)}
        for asset in self._wanted.all("chart"):
            body = {}
            if asset.uuid in differing and asset.uuid not in done:
                chart_id = self._inventory.by_key("chart")[asset.uuid]["id"]
                content = differing[asset.uuid].content
                body = charts.for_update(content, self._inventory.id_of, chart_id)
                if old := self._present.assets.get(asset.uuid):
                    # Should this land late, it then overwrites no edit to another field.
                    content = self._target.as_written(old).content
                    was = charts.for_update(content, self._inventory.id_of, chart_id)
                    body = {k: v for k, v in body.items() if k in TOGETHER or v != was.get(k)}
            self._amend(asset, body)

    def _write_dashboards(self) -> None:
        configs = {asset.uuid: self._dashboard(asset) for asset in self._differing("dashboard")}
        requests.import_all(self._target, "dashboard", configs)
        for asset in self._wanted.all("dashboard"):
            body: Json = {}
            row, slug = self._row("dashboard", asset.uuid), asset.content.get("slug")
            if asset.uuid in configs and slug != row.get("slug"):
                body["slug"] = slug
            # It goes in one request with the roles, so that neither takes effect without the other.
            old, published = self._present.assets.get(asset.uuid, asset), asset.is_published
            if asset.uuid not in configs and published != old.is_published:
                body["published"] = published
            if (config := configs.get(asset.uuid)) and self._keeps_dropped_charts(asset):
                relinking = config["metadata"] | {"positions": config["position"]}
                body["json_metadata"] = json.dumps(relinking)
            self._amend(asset, body)
            self._embed(asset)

    def _dashboard(self, asset: Asset) -> Json:
        target = self._target
        present = target.position(asset.uuid) if self._row("dashboard", asset.uuid) else {}
        content = target.as_written(asset).content
        config = target.release.spelling(
            dashboards.for_import(content, self._inventory.id_of, present)
        )
        # Import overwrites whichever dashboard has the slug, even one that we may not see. An
        # update refuses instead, so it sets every slug that it would not respell.
        return without(config, "slug") if PLAIN_SLUG.fullmatch(config["slug"] or "") else config

    def _keeps_dropped_charts(self, asset: Asset) -> bool:
        """Before 6.1 an import links charts, but never unlinks one."""
        present = self._present.assets.get(asset.uuid)
        if present is None or self._target.release.import_unlinks_charts:
            return False
        return not set(layout.charts(present.content["layout"])) <= asset.dependencies.keys()

    def _amend(self, asset: Asset, body: Json) -> None:
        """Update the asset with `body`, and take our step in its access and local fields."""
        row = self._row(asset.kind, asset.uuid)
        if not row:
            return  # The read-back reports it.
        listed = listed_access(row).essence()
        old = self._present.access[asset.uuid].essence() if self._existed(asset) else listed
        new = self._wanted.access[asset.uuid].essence()
        if (account := self._superset.user_id()) in listed["owners"]:  # Import adds it.
            old["owners"] = sorted({*old["owners"], account})
        if keys := [key for key in ("owners", "roles") if old[key] != new[key]]:
            now = self._access_now(asset, row) if self._existed(asset) else listed
            body = body | {key: stepped(now[key], old[key], new[key]) for key in keys}
        if new["roles"] and body.get("roles") == []:
            raise StalePlan(
                Text(
                    "The other roles of “{name}” were taken off meanwhile, and with none it would "
                    "open to all who may read its datasets.",
                    name=asset.name,
                )
            )
        body = body | self._local_changes(asset, row)
        if body and asset.kind == "dataset":
            self._datasets.update(asset, body)
        elif body:
            requests.update(self._target, asset.kind, asset.uuid, body)
        tags = stepped(listed["tags"], old["tags"], new["tags"])
        if asset.kind in TAG_TYPES:
            self._tag(asset.kind, row["id"], set(listed["tags"]), set(tags))

    def _local_changes(self, asset: Asset, row: Json) -> Json:
        old = self._present.access.get(asset.uuid, Access())
        body = self._wanted.access[asset.uuid].local_changes(old)
        if folders := body.get(local_fields.FOLDERS):
            body[local_fields.FOLDERS] = local_fields.for_update(
                folders, members(self._superset, row["id"])
            )
        return body

    def _access_now(self, asset: Asset, row: Json) -> Json:
        """Superset replaces these sets whole, so they are read just before they are written."""
        shown = self._superset.get(f"{asset.kind}/{row['id']}")["result"]
        return {key: [each["id"] for each in shown.get(key, [])] for key in ("owners", "roles")}

    def _existed(self, asset: Asset) -> bool:
        return asset.uuid in self._present.access

    def _tag(self, kind: Kind, asset_id: int, present: set[str], wanted: set[str]) -> None:
        path = f"tag/{TAG_TYPES[kind]}/{asset_id}/"
        calls = [
            partial(self._superset.delete, f"{path}{quote(tag, safe='')}/")
            for tag in sorted(present - wanted)
        ]
        if added := sorted(wanted - present):
            body = {"properties": {"tags": added}}
            calls.append(partial(self._superset.post, path, json=body))
        for request in calls:
            journal.send(self._target, request, f"{kind}/{asset_id}", "tags")

    def _embed(self, asset: Asset) -> None:
        present = self._present.access.get(asset.uuid)
        wanted = self._wanted.access[asset.uuid].embedded_on
        if wanted == (old := present.embedded_on if present else None):
            return
        if wanted and old:
            now = self._target.embedding(asset.uuid) or old
            wanted = stepped(now, old, wanted) or wanted  # An empty list allows any domain.
        path = f"dashboard/{asset.uuid}/embedded"
        if wanted is None:
            request = partial(self._superset.delete, path)
        else:
            request = partial(self._superset.post, path, json={"allowed_domains": wanted})
        journal.send(self._target, request, path, "allowed_domains")

    def _differing(self, kind: Kind) -> list[Asset]:
        """Return those that have to be defined anew. Publishing alone takes only an update."""
        present = self._present.assets
        return [
            asset
            for asset in self._wanted.all(kind)
            if asset.uuid not in present
            or not present[asset.uuid].unpublished().satisfies(asset.unpublished())
        ]

    def _row(self, kind: Kind, uuid: str) -> Json:
        return self._inventory.by_key(kind).get(uuid, {})
