"""Bringing some of an instance's assets to a wanted state, from wherever they are."""

import json
import re
from collections.abc import Mapping
from functools import partial
from urllib.parse import quote

from core.steps import batches
from db.columns import Json
from ops.assets import KINDS, Asset, Kind, Scope, State
from ops.kinds import ASSETS, charts, dashboards, datasets, layout
from ops.kinds.fields import parsed, without
from ops.live import bundles, journal
from ops.live.instance import Instance, listed_access
from ops.live.places import occupants

BATCH_SIZE = 50
"""Assets in one request, which keeps it well within a server's time limit."""

PLAIN_SLUG = re.compile(r"[\w-]+")


class Writer:
    """Sends only what differs from `present`. Deletions come last, as they alone lose ids."""

    def __init__(self, target: Instance, present: State, wanted: State, unwanted: Scope) -> None:
        self._target = target
        self._superset = target.superset
        self._inventory = target.inventory
        self._present = present
        self._wanted = wanted
        self._unwanted = unwanted

    def write(self) -> None:
        self._vacate()
        self._write_datasets()
        self._write_charts()
        self._write_dashboards()
        for kind in KINDS:
            self._delete(kind)

    def _vacate(self) -> None:
        """Free the slugs and table names that pass from one of our assets to another."""
        ours = {*self._wanted.assets, *self._unwanted}
        for asset in self._differing("dashboard") + self._differing("dataset"):
            for row in occupants(self._inventory, asset):
                if row["uuid"] in ours:
                    aside = {"slug": None} if "slug" in row else {"table_name": row["uuid"]}
                    self._put(asset.kind, row["uuid"], aside)
                    self._inventory.forget(asset.kind)

    def _write_datasets(self) -> None:
        configs = {}
        for asset in self._differing("dataset"):
            database = self._inventory.by_key("database")[asset.content["database"]]
            config = datasets.for_import(asset.content, database["uuid"], self._target.version)
            if not database["allow_multi_catalog"]:
                config["catalog"] = self._only_catalog(asset, database)
            row = self._row("dataset", asset.uuid)
            if row and row["database"]["id"] != database["id"]:  # Import cannot move a dataset.
                place = {key: config[key] for key in ("table_name", "schema")}
                self._put("dataset", asset.uuid, place | {"database_id": database["id"]})
                self._inventory.forget("dataset")
            configs[asset.uuid] = config if row else datasets.without_defaults(config)
        self._import("dataset", configs)
        for asset in self._wanted.all("dataset"):
            self._amend(asset, {})

    def _only_catalog(self, asset: Asset, database: Json) -> str | None:
        """What this dataset, or else its neighbours, call the connection's one catalog."""
        rows = self._inventory.by_id("dataset").values()
        catalogs = {r["uuid"]: r["catalog"] for r in rows if r["database"]["id"] == database["id"]}
        return catalogs.get(asset.uuid, next(filter(None, catalogs.values()), None))

    def _write_charts(self) -> None:
        """Only import can choose a UUID, and only an update stores a chart as it is given."""
        differing = {asset.uuid: asset for asset in self._differing("chart")}
        new = [asset for asset in differing.values() if not self._row("chart", asset.uuid)]
        self._import("chart", {asset.uuid: charts.for_import(asset.content) for asset in new})
        done = {asset.uuid for asset in new if charts.survives_import(asset.content)}
        for asset in self._wanted.all("chart"):
            body = {}
            if asset.uuid in differing and asset.uuid not in done:
                chart_id = self._inventory.by_key("chart")[asset.uuid]["id"]
                body = charts.for_update(asset.content, self._inventory.id_of, chart_id)
            self._amend(asset, body)

    def _write_dashboards(self) -> None:
        configs = {asset.uuid: self._dashboard(asset) for asset in self._differing("dashboard")}
        self._import("dashboard", configs)
        for asset in self._wanted.all("dashboard"):
            body: Json = {}
            if (slug := asset.content.get("slug")) != self._row("dashboard", asset.uuid).get(
                "slug"
            ):
                body["slug"] = slug
            if (config := configs.get(asset.uuid)) and self._keeps_dropped_charts(asset):
                relinking = config["metadata"] | {"positions": config["position"]}
                body["json_metadata"] = json.dumps(relinking)
            self._amend(asset, body)
            self._embed(asset)

    def _dashboard(self, asset: Asset) -> Json:
        present = {}
        if row := self._row("dashboard", asset.uuid):
            present = parsed(
                self._superset.get(f"dashboard/{row['id']}")["result"]["position_json"]
            )
        config = dashboards.for_import(
            asset.content, self._inventory.id_of, self._target.version, present
        )
        # Import overwrites whichever dashboard has the slug, even one that we may not see. An
        # update refuses instead, so it sets every slug that it would not respell.
        return without(config, "slug") if PLAIN_SLUG.fullmatch(config["slug"] or "") else config

    def _keeps_dropped_charts(self, asset: Asset) -> bool:
        """Before 6.1 an import links charts, but never unlinks one."""
        present = self._present.assets.get(asset.uuid)
        if present is None or self._target.version >= (6, 1):
            return False
        return not set(layout.charts(present.content["layout"])) <= asset.dependencies.keys()

    def _amend(self, asset: Asset, body: Json) -> None:
        """Update the asset with `body`, and with its access, which import adds our account to."""
        row = self._row(asset.kind, asset.uuid)
        if not row:
            return  # The read-back reports it.
        present = listed_access(row).essence()
        wanted = self._wanted.access[asset.uuid].essence()
        body = body | {k: wanted[k] for k in ("owners", "roles") if wanted[k] != present[k]}
        if body and asset.kind == "dataset":  # An update that leaves this out switches it off.
            body["always_filter_main_dttm"] = "always_filter_main_dttm" in asset.content
        if body:
            self._put(asset.kind, asset.uuid, body)
        if wanted["tags"] != present["tags"]:
            self._tag(asset.kind, row["id"], set(present["tags"]), set(wanted["tags"]))

    def _tag(self, kind: Kind, asset_id: int, present: set[str], wanted: set[str]) -> None:
        path = f"tag/{ASSETS[kind].tag_type}/{asset_id}/"
        requests = [
            partial(self._superset.delete, f"{path}{quote(tag, safe='')}/")
            for tag in sorted(present - wanted)
        ]
        if added := sorted(wanted - present):
            body = {"properties": {"tags": added}}
            requests.append(partial(self._superset.post, path, json=body))
        for request in requests:
            journal.send(self._target, request, f"{kind}/{asset_id}", "tags")

    def _embed(self, asset: Asset) -> None:
        present = self._present.access.get(asset.uuid)
        wanted = self._wanted.access[asset.uuid].embedded_on
        if wanted == (present.embedded_on if present else None):
            return
        path = f"dashboard/{asset.uuid}/embedded"
        if wanted is None:
            request = partial(self._superset.delete, path)
        else:
            request = partial(self._superset.post, path, json={"allowed_domains": wanted})
        journal.send(self._target, request, path, "allowed_domains")

    def _delete(self, kind: Kind) -> None:
        rows = [self._row(kind, uuid) for uuid, its in self._unwanted.items() if its == kind]
        for batch in batches(list(filter(None, rows)), BATCH_SIZE):
            ids = [row["id"] for row in batch]
            journal.send(
                self._target,
                partial(self._superset.delete, f"{kind}/", q=ids),
                kind,
                batch[0]["uuid"],
            )

    def _import(self, kind: Kind, configs: Mapping[str, Json]) -> None:
        for batch in batches(list(configs), BATCH_SIZE):
            bundle = bundles.pack(kind, {uuid: configs[uuid] for uuid in batch}, self._inventory)
            request = partial(
                self._superset.post,
                f"{kind}/import/",
                data={"overwrite": "true"},
                files={"formData": ("bundle.zip", bundle)},
            )
            journal.send(self._target, request, kind, batch[0])
        if configs:
            self._inventory.forget(kind)

    def _put(self, kind: Kind, uuid: str, body: Json) -> None:
        path = f"{kind}/{self._row(kind, uuid)['id']}"
        journal.send(self._target, partial(self._superset.put, path, json=body), kind, uuid)

    def _differing(self, kind: Kind) -> list[Asset]:
        present = self._present.assets
        return [
            asset
            for asset in self._wanted.all(kind)
            if asset.uuid not in present or not present[asset.uuid].satisfies(asset)
        ]

    def _row(self, kind: Kind, uuid: str) -> Json:
        return self._inventory.by_key(kind).get(uuid, {})
