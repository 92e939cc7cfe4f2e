"""The YAML files of a ZIP or a folder, within limits."""

import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from core.errors import InvalidInput
from core.text import Text
from ops.objects import files, limits

MOST_FILES = 20_000
MOST_MEGABYTES = 200
FOLDERS = ("dashboards", "charts", "datasets", "databases", "themes")
METADATA = "metadata"


class File(NamedTuple):
    path: PurePosixPath
    folder: str
    """One of `FOLDERS`, or `METADATA` for the file of that name."""
    content: bytes


def read(path: Path, name: str) -> list[File]:
    """Return the metadata, and the files in Superset's folders, however deep those are."""
    found, room = [], MOST_MEGABYTES * 2**20
    try:
        for file in _in_folder(path) if path.is_dir() else _in_zip(path):
            found.append(file)
            if (room := room - len(file.content)) < 0 or len(found) > MOST_FILES:
                raise InvalidInput(
                    Text(
                        "{name} has more than {files:# file|# files} or {size} MB. Import it in "
                        "parts.",
                        name=name,
                        files=MOST_FILES,
                        size=MOST_MEGABYTES,
                    )
                )
    except BadZipFile as error:
        raise InvalidInput(
            Text(
                "{name} is damaged, or is not a ZIP file ({cause}). Export it from Superset again.",
                name=name,
                cause=str(error),
            )
        ) from error
    except OSError as error:
        raise InvalidInput(
            Text("Cannot open {path}: {cause}. Check the path.", path=name, cause=error.strerror)
        ) from error
    return found


def _in_folder(root: Path) -> Iterator[File]:
    for path in sorted(root.rglob("*")):
        inside = PurePosixPath(path.relative_to(root))
        if (folder := _folder_of(inside)) and path.is_file():
            with path.open("rb") as stream:
                yield File(inside, folder, _bounded(stream))


def _in_zip(path: Path) -> Iterator[File]:
    with ZipFile(path) as archive:
        for name in sorted(archive.namelist()):
            inside = PurePosixPath(name.replace("\\", "/"))
            if folder := _folder_of(inside):
                try:
                    with archive.open(name) as stream:
                        yield File(inside, folder, _bounded(stream))
                except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
                    raise files.unusable(name, str(error)) from error


def _bounded(stream: IO[bytes]) -> bytes:
    """Enough of it to tell that it is too large."""
    return stream.read(limits.LARGEST_FILE + 1)


def _folder_of(path: PurePosixPath) -> str | None:
    """Datasets lie one deeper, in a folder named after their database."""
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    if is_hidden or path.suffix.lower() not in (".yaml", ".yml"):
        return None
    if path.stem == METADATA:
        return METADATA
    above = list(reversed(path.parts[:-1]))
    nearest = next((name for name in above if name in FOLDERS), None)
    return "datasets" if above[1:2] == ["datasets"] else nearest
