"""Superset's own export of dashboards, saved without banners, pinned values or secrets."""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import yaml

from core import kept_files, steps
from core.clock import now
from core.errors import DashwardenError, InvalidInput, NotFound
from core.settings import settings
from core.text import Text
from db.columns import Json, short_id
from ops.changes import consistent_read
from ops.interchange import reading
from ops.interchange.reading import Bundle
from ops.interchange.unpinning import Unpinning
from ops.kinds import layout
from ops.live import Instance
from ops.superset.resources import EXPORTED_AT_ONCE
from ops.superset.secrets import harmless_connection

KEPT_FOR = timedelta(days=7)
FOLDER = "exports"


def save(
    source: Instance, dashboards: Sequence[str], progress: steps.Progress
) -> tuple[Path, Bundle]:
    """The file, and what it holds when it is read back."""
    ids = [row["id"] for row in source.inventory.resolver("dashboard").several(dashboards)]
    if not ids:
        raise NotFound(Text("{source} has no dashboards to export.", source=source.name))
    content = consistent_read.reading(
        source.name, lambda: _packed(dict(_configs(source, ids, progress)))
    )
    path = kept(source.name, ".zip", content)
    try:
        return path, reading.bundle_of(path, path.name)
    except DashwardenError as error:
        path.unlink()
        raise InvalidInput(
            Text(
                "Superset could not import its own export, so none was saved. Check the "
                "dashboards for a chart that has lost its dataset. {cause}",
                cause=error.text,
            )
        ) from error


def kept(name: str, ending: str, content: bytes) -> Path:
    """Save a file for the caller to download."""
    kept_files.prune(FOLDER, KEPT_FOR)
    name = re.sub(r"\W+", "-", name)
    path = settings().folder(FOLDER) / f"{name}-{now():%Y%m%d-%H%M%S}-{short_id()[:6]}{ending}"
    path.write_bytes(content)
    return path


def saved(path: str) -> Path | None:
    """None once it has expired. Only the name counts, so a result cannot lead elsewhere."""
    found = settings().folder(FOLDER) / Path(path).name
    return found if found.is_file() else None


def _configs(
    source: Instance, ids: list[int], progress: steps.Progress
) -> Iterator[tuple[str, Json]]:
    unpinning = Unpinning(source)
    for batch in steps.batches(ids, EXPORTED_AT_ONCE["dashboard"], progress):
        for path, config in source.superset.pages.export(batch):
            config = unpinning.of(config)
            if path.parts[0] == "databases":
                config = harmless_connection(config)
            elif path.parts[0] == "dashboards" and config.get("position"):
                config["position"] = layout.without_banners(config["position"])
            yield str(path), config


def _packed(configs: dict[str, Json]) -> bytes:
    """Name the folder as Superset does, by which an import knows that nothing is escaped."""
    buffer, folder = io.BytesIO(), f"dashboard_export_{now():%Y%m%dT%H%M%S}"
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, config in configs.items():
            text = yaml.dump(config, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
            archive.writestr(f"{folder}/{path}", text)
    return buffer.getvalue()
