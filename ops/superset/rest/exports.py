"""Superset's export: the only source of some fields, and on 4.1 of UUIDs."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from core.steps import batches
from core.text import Text
from db.columns import Json
from ops.objects import Kind
from ops.superset.errors import UnexpectedReply
from ops.superset.http.client import Superset
from ops.superset.resources import EXPORTED_AT_ONCE


@dataclass
class Export:
    """What Superset exported, with all that it added of its own accord."""

    dashboards: dict[int, Json] = field(default_factory=dict)
    charts: dict[int, Json] = field(default_factory=dict)
    datasets: dict[str, Json] = field(default_factory=dict)
    """By UUID. Before 6.0 their file names have no id, so of two namesakes only one arrives."""

    def fetch(self, superset: Superset, kind: Kind, ids: Sequence[int]) -> None:
        for batch in batches(ids, EXPORTED_AT_ONCE[kind]):
            for path, config in files(superset, kind, batch):
                if (folder := path.parts[0]) == "datasets":
                    self.datasets[config["uuid"]] = config
                elif folder in ("charts", "dashboards"):
                    by_id = self.charts if folder == "charts" else self.dashboards
                    by_id[int(path.stem.rpartition("_")[2])] = config


def files(
    superset: Superset, kind: Kind, ids: Sequence[int]
) -> Iterator[tuple[PurePosixPath, Json]]:
    """Yield each file of an export, with its path below the archive's top folder."""
    import yaml  # It is slow to load, and a command that only lists never needs it.

    content = superset.download(f"{kind}/export/", q=list(ids))
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            for name in archive.namelist():
                yield (
                    PurePosixPath(name.partition("/")[2]),
                    yaml.load(archive.read(name), yaml.CSafeLoader),
                )
    except (BadZipFile, yaml.YAMLError) as error:
        raise UnexpectedReply(
            Text(
                "The export that {name} sent cannot be read: {cause}. Try again, and if it "
                "persists, look at the proxy in front of Superset.",
                name=superset.name,
                cause=str(error).partition("\n")[0],
            )
        ) from error
