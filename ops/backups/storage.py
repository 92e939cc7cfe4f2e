"""The folder of backups. Its files are the only record, so one that is copied in is there."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from core import runtime
from core.errors import InvalidInput, NotFound, Unavailable
from core.names import fold
from core.settings import settings
from core.text import Text
from ops.backups import archive, origin
from ops.backups.archive import Manifest

ABANDONED_AFTER_SECONDS = 24 * 3600


class Listing(NamedTuple):
    backups: list[Manifest]
    """Newest first."""
    unreadable: list[Text]
    """Why other files are not among them."""


def listing(environment: str | None = None) -> Listing:
    found = Listing([], [])
    for path in _files().values():
        try:
            manifest = origin.traced(archive.manifest_of(path))
        except InvalidInput as error:
            found.unreadable.append(error.text)
            continue
        if environment is None or fold(manifest.environment) == fold(environment):
            found.backups.append(manifest)
    found.backups.sort(key=lambda manifest: manifest.created_at, reverse=True)
    return found


class _Verdicts(dict[tuple[Path, int, int], Text | None]):
    """By a file's path, time and size."""


def damage(backup_id: str) -> Text | None:
    """Why it could not be restored. The file is read once, and again when it has changed."""
    path, known = find(backup_id), runtime.shared(_Verdicts)
    key = path, path.stat().st_mtime_ns, path.stat().st_size
    if key not in known:
        try:
            archive.check(path)
            known[key] = None
        except InvalidInput as error:
            known[key] = error.text
    return known[key]


def find(backup_id: str) -> Path:
    if path := _files().get(backup_id.strip()):
        return path
    raise NotFound(
        Text("There is no backup {id}. List the backups to see their ids.", id=backup_id)
    )


@contextmanager
def drafting(backup_id: str) -> Iterator[Path]:
    """Where to write a backup. It appears on the shelf only if the block ends without an error."""
    path = settings().folder("backups") / f"{backup_id}.zip"
    draft = path.with_suffix(".draft")
    try:
        _discard_abandoned(path.parent)
        yield draft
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


def _discard_abandoned(folder: Path) -> None:
    """A process that is killed leaves its draft behind."""
    for draft in folder.glob("*.draft"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                draft.unlink()


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(settings().folder("backups").glob("*.zip"))}
