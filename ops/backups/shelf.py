"""The folder of backups. Its files are the only record, so one that is copied in is there."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from core.errors import InvalidInput, NotFound, Unavailable
from core.names import fold
from core.settings import settings
from core.text import Text
from ops.backups import archive
from ops.backups.archive import Manifest


class Listing(NamedTuple):
    backups: list[Manifest]
    """Newest first."""
    unreadable: list[Text]
    """Why other files are not among them."""


def listing(environment: str | None = None) -> Listing:
    found = Listing([], [])
    for path in _files().values():
        try:
            manifest = archive.manifest_of(path)
        except InvalidInput as error:
            found.unreadable.append(error.text)
            continue
        if environment is None or fold(manifest.environment) == fold(environment):
            found.backups.append(manifest)
    found.backups.sort(key=lambda manifest: manifest.created_at, reverse=True)
    return found


def find(backup_id: str) -> Path:
    if path := _files().get(backup_id.strip()):
        return path
    raise NotFound(
        Text("There is no backup {id}. List the backups to see their ids.", id=backup_id)
    )


def put(backup_id: str, content: bytes, check: Callable[[Path], None]) -> None:
    """The file appears only once it is whole, on the disk, and has passed the check."""
    path = settings().folder("backups") / f"{backup_id}.zip"
    draft = path.with_suffix(".draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        check(draft)
        draft.replace(path)
    except OSError as error:
        raise Unavailable(
            Text(
                "The backup cannot be written to {folder}: {cause}. Check that the disk has room.",
                folder=path.parent,
                cause=error.strerror,
            )
        ) from error
    finally:
        draft.unlink(missing_ok=True)


def discard(backup_id: str) -> None:
    (settings().folder("backups") / f"{backup_id}.zip").unlink(missing_ok=True)


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(settings().folder("backups").glob("*.zip"))}
