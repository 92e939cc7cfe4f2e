"""Writing datasets: what import can do, and then what it cannot."""

from collections import defaultdict
from collections.abc import Sequence

from db.columns import Json
from ops.kinds import datasets, row_rules
from ops.kinds.datasets import JSON_FIELDS, ORDERS, PARTS, RULES
from ops.kinds.fields import filled
from ops.objects import Asset
from ops.superset.resources import path_of
from ops.superset.rest import assets as rest
from ops.superset.rest.reader import RestReader
from ops.superset.writing import requests


class DatasetWriter:
    def __init__(self, target: RestReader) -> None:
        self._target = target
        self._inventory = target.inventory

    def write(self, assets: Sequence[Asset]) -> None:
        """Create or redefine these datasets.

        No dataset shows a row before its rules are in force, or reads another by a wrong id.
        """
        named = {uuid for asset in assets for uuid in asset.refers_to("dataset")}
        self._import(
            [
                asset.holding(datasets.placeholder(asset.content))
                for asset in assets
                if not self._row(asset) and (asset.uuid in named or asset.content.get(RULES))
            ]
        )
        assets = [self._target.as_written(asset) for asset in assets]
        # Any other keeps the rules that it has by now.
        self._attach_rules(
            [a for a in assets if self._row(a).get("sql") == datasets.PLACEHOLDER_SQL]
        )
        existing = [asset for asset in assets if self._row(asset)]
        # A new virtual dataset may rely on the rules of one that is yet to reach its place.
        self._import(sorted(assets, key=lambda asset: asset not in existing))
        for asset in filter(self._row, assets):
            if asset in existing or _has_text_for_json(asset.content):
                self._mend_members(asset)

    def finishing(self, asset: Asset) -> Json:
        """Return what an update has to set once the dataset is imported."""
        body = datasets.for_update(asset.content)
        row = self._row(asset)
        engine = self._inventory.database_of(row).get("engine_information", {}) if row else {}
        if engine.get("supports_dynamic_catalog") and not row["catalog"]:
            # Any update sets the default catalog. Without that, a grant on the schema is no use.
            body["table_name"] = asset.name
        return body

    def update(self, asset: Asset, body: Json) -> None:
        # An update that leaves this out switches it off.
        switch = {"always_filter_main_dttm": "always_filter_main_dttm" in asset.content}
        requests.update(self._target, "dataset", asset.uuid, body | switch)

    def _import(self, assets: Sequence[Asset]) -> None:
        configs = {}
        for asset in assets:
            database = self._inventory.by_key("database")[asset.content["database"]]
            config = self._target.release.spelling(
                datasets.for_import(asset.content, database["uuid"])
            )
            if (row := self._row(asset)) and row["database"]["id"] != database["id"]:
                place = {key: config[key] for key in ("table_name", "schema")}
                self._update_now(asset, place | {"database_id": database["id"]})  # Import cannot.
            if not database["allow_multi_catalog"]:
                config["catalog"] = row.get("catalog") if row else self._default_catalog(database)
            configs[asset.uuid] = config if row else datasets.without_defaults(config)
        requests.import_all(self._target, "dataset", configs)

    def _default_catalog(self, database: Json) -> str | None:
        """Return it where that is sure, which spares each new dataset an update.

        For PostgreSQL, Superset takes the database that the connection's URI names.
        """
        if database["backend"] != "postgresql":
            return None
        return self._target.databases.default_catalog(database["id"])

    def _attach_rules(self, assets: Sequence[Asset]) -> None:
        rules: dict[str, Json] = {}
        filtered = defaultdict(set)
        for asset in assets:
            for name, rule in asset.content.get(RULES, {}).items():
                rules[name] = rule
                filtered[name].add(self._row(asset)["id"])
        for name, ids in filtered.items():
            row = self._inventory.by_key("row_rule").get(name)
            if row is None:
                known = self._target.role_ids
                roles = [known[role] for role in rules[name].get("roles", []) if role in known]
                sets = {"name": name, "roles": roles, "tables": sorted(ids)}
                requests.create(
                    self._target, "row_rule", name, filled(rules[name], row_rules.FIELDS) | sets
                )
            elif not ids.issubset(row_rules.dataset_ids(row)):
                now = self._target.client.get(path_of("row_rule", row["id"]))["result"]
                roles = [role["id"] for role in now["roles"]]  # Left out, they would be emptied.
                sets = {"roles": roles, "tables": sorted({*row_rules.dataset_ids(now), *ids})}
                requests.update(self._target, "row_rule", name, sets)
        self._inventory.forget("row_rule")

    def _mend_members(self, asset: Asset) -> None:
        """Superset lists columns and metrics as they were created, and import keeps the old ones.

        So those from the first misplaced one on are dropped, and created again.
        """
        shown = rest.members(self._target.client, self._row(asset)["id"])
        kept: Json = {}
        added: Json = {}
        for part, field in PARTS.items():
            present = {member[field]: member for member in shown[part]}
            names = (
                datasets.in_order(asset.content, part)
                if ORDERS[part] in asset.content
                else list(present)
            )
            if sorted(names) != sorted(present):
                return  # The read-back reports it.
            placed = next((at for at, name in enumerate(present) if name != names[at]), len(names))
            members = [self._member(asset, part, name, present[name]) for name in names]
            kept[part] = [m | {"id": present[m[field]]["id"]} for m in members[:placed]]
            added[part] = members[placed:]
        if any(added.values()):
            self._update_now(asset, kept)
        if any(added.values()) or _has_text_for_json(asset.content):
            self._update_now(asset, {part: kept[part] + added[part] for part in PARTS})

    def _member(self, asset: Asset, part: str, name: str, present: Json) -> Json:
        """Its UUID stays, because the dataset's folders go by that."""
        member = self._target.release.spelling(datasets.member(asset.content, part, name))
        as_text = {key: datasets.as_text(member[key]) for key in JSON_FIELDS if key in member}
        return member | as_text | ({"uuid": present["uuid"]} if present.get("uuid") else {})

    def _update_now(self, asset: Asset, body: Json) -> None:
        self.update(asset, body)
        self._inventory.forget("dataset")

    def _row(self, asset: Asset) -> Json:
        return self._inventory.by_key("dataset").get(asset.uuid, {})


def _has_text_for_json(content: Json) -> bool:
    return any(datasets.for_update(each) for part in PARTS for each in content[part].values())
