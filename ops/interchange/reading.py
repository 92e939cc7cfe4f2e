"""From the files of an export to assets in the canonical form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.text import Text
from db.columns import Json
from ops.interchange import archives, preset_cli
from ops.interchange.archives import File
from ops.kinds import ASSETS, charts, dashboards, datasets, layout, texts
from ops.kinds.fields import objects, parsed
from ops.kinds.references import Reference
from ops.objects import Access, Asset, Kind, State, files


class _Config(BaseModel):
    """What each file must have. The rest is as Superset stores it, and nothing has validated."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _Named(_Config):
    uuid: UUID
    tags: list[str] | None = None


class _Dashboard(_Named):
    dashboard_title: str | None
    position: Json | None = None
    metadata: Json | None = None
    published: bool | None = None


class _Chart(_Named):
    slice_name: str
    viz_type: str
    dataset_uuid: UUID
    params: Json | str | None = None


class _Column(_Config):
    column_name: str
    is_dttm: bool | None = None
    is_active: bool | None = None
    groupby: bool | None = None
    filterable: bool | None = None


class _Metric(_Config):
    metric_name: str
    expression: str


class _Dataset(_Named):
    table_name: str
    database_uuid: UUID
    sql: str | None = None
    columns: list[_Column] = Field([])
    metrics: list[_Metric] = Field([])


class _Database(_Named):
    database_name: str


class _Theme(_Named):
    theme_name: str


SHAPES: dict[str, type[_Named]] = {
    "dashboards": _Dashboard,
    "charts": _Chart,
    "datasets": _Dataset,
    "databases": _Database,
    "themes": _Theme,
}


@dataclass
class Bundle:
    state: State
    """Each dataset has the UUID of its database in the place of a name."""
    databases: dict[str, str]
    """Names by UUID. One without a file goes by the start of its UUID."""
    paths: dict[str, str]
    """Of each asset's file."""
    warnings: dict[str, list[Text]] = field(default_factory=dict)
    """By asset."""


def bundle_of(path: Path, name: str) -> Bundle:
    """Read the ZIP or the folder at `path`, which messages call `name`."""
    configs: dict[str, tuple[File, Json]] = {}
    for file, document in preset_cli.documents(archives.read(path, name), name):
        config = _validated(file, document)
        other, same = configs.setdefault(config["uuid"], (file, config))
        if same != config:
            cause = Text("{other} has the same UUID, and other content", other=str(other.path))
            raise files.unusable(str(file.path), cause)
    return _Reader(configs).bundle()


def _validated(file: File, document: Json) -> Json:
    path = str(file.path)
    try:
        config = SHAPES[file.folder].model_validate(document)
        return config.model_dump(mode="json")
    except ValidationError as error:
        wrong = sorted({".".join(map(str, problem["loc"][:3])) for problem in error.errors()})
        cause = Text("these fields are missing or wrong: {fields}", fields=wrong[:5])
        raise files.unusable(path, cause) from error
    except ValueError as error:
        raise files.unusable(path, Text("a field has the wrong shape")) from error


class _Reader:
    def __init__(self, configs: Mapping[str, tuple[File, Json]]) -> None:
        self._configs = configs
        self._uuids = _uuids_by_id(configs)
        self._warnings: dict[str, list[Text]] = {}

    def bundle(self) -> Bundle:
        assets = [
            self._asset(kind, file, config)
            for file, config in self._configs.values()
            for kind in ASSETS
            if file.folder == f"{kind}s"
        ]
        access = {
            a.uuid: Access(tags=sorted(self._configs[a.uuid][1]["tags"] or [])) for a in assets
        }
        used = {each.content["database"] for each in assets if each.kind == "dataset"}
        return Bundle(
            State.of(assets, access),
            {uuid: self._name_of(uuid, "database_name") or uuid[:8] for uuid in used},
            {asset.uuid: str(self._configs[asset.uuid][0].path) for asset in assets},
            self._warnings,
        )

    def _asset(self, kind: Kind, file: File, config: Json) -> Asset:
        read = {"dashboard": self._dashboard, "chart": self._chart, "dataset": self._dataset}
        try:
            content = texts.visited(read[kind](config), self._written)
            asset = Asset(kind=kind, uuid=config["uuid"], content=content)
            asset.refers_to(kind)  # This visits every other part whose shape we rely on.
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise files.unusable(str(file.path), Text("a field has the wrong shape")) from error
        return asset

    def _dashboard(self, config: Json) -> Json:
        position, metadata = config["position"] or {}, config["metadata"] or {}
        metas = [node["meta"] for node in layout.nodes(position, "CHART").values()]
        # Files that people have merged can give one id to two charts.
        linked: dict[int, str] = {}
        for number, meta in enumerate(each for each in metas if each.get("uuid")):
            if (
                linked.setdefault(meta.setdefault("chartId", -1 - number), meta["uuid"])
                != meta["uuid"]
            ):
                meta["chartId"] = -1 - number
                linked[-1 - number] = meta["uuid"]
        for control in dashboards.controls(metadata):
            for target in objects(control.get("targets")):
                if uuid := target.pop("datasetUuid", None):
                    target["datasetId"] = uuid
        theme = {"theme_name": self._name_of(config.get("theme_uuid"), "theme_name")}
        shown = config | {"position_json": position, "json_metadata": metadata, "theme": theme}
        return dashboards.canonical(shown, linked, self._key_of)

    def _chart(self, config: Json) -> Json:
        content = charts.canonical(config, self._key_of)
        params = parsed(config["params"])
        if any(
            len(params.get(key) or []) > len(content["params"].get(key, []))
            for key in ("annotation_layers", "deck_slices")
        ):
            self._warnings[config["uuid"]] = [
                Text(
                    "“{chart}” goes without the layers that its file names only by their ids.",
                    chart=content["name"],
                )
            ]
        return content

    def _dataset(self, config: Json) -> Json:
        parts = {part: list(map(_with_objects, config[part])) for part in datasets.PARTS}
        content = datasets.canonical(_with_objects(config) | parts, config["database_uuid"])
        names = {
            part: [{key: name} for name in content[part]] for part, key in datasets.PARTS.items()
        }
        return content | datasets.orders(names)

    def _key_of(self, kind: str, key: Any) -> Any:
        is_id = str(key).isdecimal()
        return self._uuids.get((kind, int(key))) if is_id else key if kind == "dataset" else None

    def _written(self, found: Reference) -> Any:
        return self._uuids.get((found.kind, found.key)) if found.is_number else found.key

    def _name_of(self, uuid: object, key: str) -> str | None:
        return (
            self._configs[uuid][1].get(key)
            if isinstance(uuid, str) and uuid in self._configs
            else None
        )


def _uuids_by_id(configs: Mapping[str, tuple[File, Json]]) -> dict[tuple[str, int], str]:
    """The source's ids, where the export tells them for certain: as a file name's ending."""
    claims: dict[tuple[str, int], set[str]] = {}
    plain = {file.path.with_suffix("") for file, _ in configs.values()}
    for uuid, (file, config) in configs.items():
        stem, _, number = file.path.stem.rpartition("_")
        if file.path.parent / stem in plain:
            continue  # preset-cli can leave the ids out, and then counts namesakes: Sales, Sales_2.
        for kind, spec in ASSETS.items():
            name = config.get(spec.name_field) or ""
            if (
                file.folder == f"{kind}s"
                and number.isdecimal()
                and _letters(stem) == _letters(name)
            ):
                claims.setdefault((kind, int(number)), set()).add(uuid)
    return {key: uuids.pop() for key, uuids in claims.items() if len(uuids) == 1}


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", text)


def _with_objects(config: Json) -> Json:
    """Before Superset 2, an export had these as JSON text."""
    written = {key: config[key] for key in datasets.JSON_FIELDS if isinstance(config.get(key), str)}
    return config | {
        key: parsed(text) or ({} if text.strip() in ("", "{}", "null") else text)
        for key, text in written.items()
    }
