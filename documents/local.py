"""Files that are named on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.text import Text
from documents import kinds, limits
from documents.limits import Unreadable
from documents.outline import Choices
from documents.reading import ORIGINAL, Reading, naming


def load(path: Path) -> bytes:
    """Its content, or enough of it to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_MB * limits.MEGABYTE + 1)
    except OSError as error:
        raise Unreadable(
            Text(
                "Cannot open {path}: {cause}. Check the path.", path=str(path), cause=error.strerror
            )
        ) from None


@contextmanager
def opened(path: Path, choices: Choices, name: str | None = None) -> Iterator[Reading]:
    """A reading that needs no database, and leaves nothing behind."""
    content, name = load(path), name or path.name
    with naming(name):
        kind = kinds.identify(name, content)
    with TemporaryDirectory(prefix="dashwarden-") as folder:
        Path(folder, ORIGINAL).write_bytes(content)
        yield Reading(name, kind, Path(folder), choices)
