"""The system's server programs: where they are, and as whom and where they run."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.errors import Unavailable
from core.text import Text


class NotInstalled(Unavailable):
    """A program that the chosen engine needs is missing."""


def program(name: str, *, package: str) -> Path:
    """Debian keeps PostgreSQL's programs off the PATH, and other servers off an ordinary user's."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*map(str, postgres), *os.get_exec_path(), "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return Path(found)
    raise NotInstalled(
        Text(
            "The sandbox needs the program {name}. On Debian, install the package {package}.",
            name=name,
            package=package,
        )
    )


def server_account() -> str | None:
    """The database servers refuse to run as root."""
    return "nobody" if os.geteuid() == 0 else None


@contextmanager
def server_folder() -> Iterator[Path]:
    """Private and temporary. The sandbox's own folder may be out of that account's reach, and its
    path too long for a socket."""
    with tempfile.TemporaryDirectory(prefix="sandbox-", ignore_cleanup_errors=True) as folder:
        if account := server_account():
            shutil.chown(folder, account)
        yield Path(folder)
