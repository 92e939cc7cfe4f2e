"""Archives for Superset's three imports: of datasets, of charts and of dashboards.

Each import replaces assets of its own kind only. It finds what they depend on by way of files in
the same archive, which it does not apply to anything that exists, so those files are mere stubs.
The import of all assets at once is never used: it would overwrite a connection with its stub.
"""

import io
import json
from collections.abc import Iterator, Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import yaml

from db.columns import Json
from ops.objects import Kind
from ops.superset.inventory import Inventory

FORMAT = "1.0.0"
IMPORT_TYPES = {"dashboard": "Dashboard", "chart": "Slice", "dataset": "SqlaTable"}

MOST_BYTES = 200_000
"""Before compression. nginx allows 1 MB and 60 s, and Superset is slow to parse YAML."""

MOST_ASSETS = {"dataset": 25, "chart": 100, "dashboard": 25}
"""Superset asks the warehouse about each dataset, and reads a stub for a dashboard's charts."""

SUSPICIOUS_RATIO = 200
"""Superset refuses an archive that is compressed more, as an attack."""

Files = dict[str, dict[str, Json]]
"""By kind, then by UUID."""


def batches(kind: Kind, configs: Mapping[str, Json]) -> Iterator[dict[str, Json]]:
    """Yield them in batches for one request each. An asset that is too large goes alone."""
    batch: dict[str, Json] = {}
    room = MOST_BYTES
    for uuid, config in configs.items():
        size = len(json.dumps(config))
        if batch and (size > room or len(batch) == MOST_ASSETS[kind]):
            yield batch
            batch, room = {}, MOST_BYTES
        batch[uuid], room = config, room - size
    if batch:
        yield batch


def pack(kind: Kind, configs: Mapping[str, Json], inventory: Inventory) -> bytes:
    files: Files = {"dashboard": {}, "chart": {}, "dataset": {}, "database": {}}
    files[kind] |= configs
    _add_stubs(files, inventory)
    texts = {"metadata": _dump({"type": IMPORT_TYPES[kind]})} | {
        f"{folder}s/{uuid}": _dump(config | {"uuid": uuid})
        for folder, members in files.items()
        for uuid, config in members.items()
    }
    bundle, ratio = _zipped(texts, ZIP_DEFLATED)
    return bundle if ratio < SUSPICIOUS_RATIO else _zipped(texts, ZIP_STORED)[0]


def _zipped(texts: Mapping[str, str], compression: int) -> tuple[bytes, float]:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", compression) as archive:
        for name, text in texts.items():
            archive.writestr(f"bundle/{name}.yaml", text)
    members = archive.infolist()
    ratio = sum(m.file_size for m in members) / sum(m.compress_size for m in members)
    return buffer.getvalue(), ratio


def _add_stubs(files: Files, inventory: Inventory) -> None:
    for dashboard in files["dashboard"].values():
        for node in dashboard["position"].values():
            if isinstance(node, dict) and node.get("type") == "CHART":
                files["chart"][node["meta"]["uuid"]] = _chart_stub(node["meta"]["uuid"], inventory)
    for chart in files["chart"].values():
        row = inventory.by_key("dataset")[chart["dataset_uuid"]]
        files["dataset"][row["uuid"]] = {
            "table_name": row["name"],
            "schema": row["schema"],
            "database_uuid": inventory.database_of(row)["uuid"],
        }
    for dataset in files["dataset"].values():
        # Should the connection have just been deleted, Superset refuses to create one from this:
        # the password is masked, and `extra` is missing.
        files["database"][dataset["database_uuid"]] = {
            "database_name": dataset["database_uuid"],
            "sqlalchemy_uri": "stub://stub:XXXXXXXXXX@stub.invalid",
        }


def _chart_stub(uuid: str, inventory: Inventory) -> Json:
    row, datasets = inventory.by_key("chart")[uuid], inventory.by_id("dataset")
    # A chart that has lost its dataset is linked only if its stub names some other.
    dataset = datasets.get(row["datasource_id"]) or next(iter(datasets.values()))
    return {
        "slice_name": row["name"],
        "viz_type": "table",
        "params": {},
        "dataset_uuid": dataset["uuid"],
    }


def _dump(config: Json) -> str:
    text: str = yaml.dump(config | {"version": FORMAT}, Dumper=yaml.CSafeDumper, sort_keys=False)
    return text
