"""Taking an environment's pinned values out of the files of Superset's export."""

import json

from core.errors import InvalidInput
from db.columns import Json
from ops.kinds import charts, dashboards, datasets
from ops.kinds.fields import objects, without
from ops.live import Instance
from ops.memos import pins
from ops.objects import Asset


class Unpinning:
    def __init__(self, source: Instance) -> None:
        self._source = source
        self._pins = pins.of(source.name)

    def of(self, config: Json) -> Json:
        """Return an exported file, with shared values in any fields that are pinned."""
        source, uuid = self._source, config.get("uuid", "")
        if not self._pins.get(uuid):
            return config
        own = source.read({uuid: self._pins[uuid][0].kind}).only([uuid])
        shared, blockers = pins.left_behind(own, source.name)
        if blockers:
            raise InvalidInput(blockers[uuid][0])
        old, new = (self._as_exported(each.assets[uuid], config) for each in (own, shared))
        return config | {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}

    def _as_exported(self, asset: Asset, config: Json) -> Json:
        inventory = self._source.inventory
        content = self._source.superset.as_written(asset).content
        if asset.kind == "dataset":
            return datasets.for_import(content, config["database_uuid"])
        if asset.kind == "chart":
            body = charts.for_update(
                content, inventory.id_of, inventory.id_of("chart", asset.uuid) or 0
            )
            return without(body, "datasource_id") | {
                "params": json.loads(body["params"]),
                "dataset_uuid": content.get("dataset"),
            }
        exported = dashboards.for_import(content, inventory.id_of, {})
        for control in dashboards.controls(exported["metadata"]):
            for target in objects(control.get("targets")):
                if "datasetId" in target:
                    target["datasetUuid"] = inventory.key_of("dataset", target.pop("datasetId"))
        return exported
